package diopter.flat;

/**
 * How trees are laid out for a device. It changes speed, never the image.
 *
 * @param nodeWidth children in a node: 2, 4 or 8
 * @param packetSize triangles tested at once: 1, 4 or 8
 * @param isQuantized whether boxes take a byte for each plane, which needs nodes of 4
 */
public record TreeShape(int nodeWidth, int packetSize, boolean isQuantized) {}
