package diopter.flat;

import diopter.math.Color;
import diopter.math.Transform;
import diopter.math.Vec3;

/**
 * The records of shapes, trees and materials. Like all that the kernel reads, they are declared
 * once. Each becomes a buffer or one of the {@link Uniforms}, a struct of the same name and a
 * {@code load} function. Fields are packed in order, and loaded four words at a time, so those that
 * traversal needs come first.
 */
public final class Records {
  private Records() {}

  /** A link that every ray follows: a loose primitive, or the top of the tree. */
  record Root(int link) {}

  /** One slot of a node. A node's slots are interleaved, so that they are tested together. */
  record Child(Vec3 low, Vec3 high, int link) {}

  /** For each axis, one byte for each of a node's four children. */
  record PackedPlanes(int x, int y, int z) {}

  /** A node of four children in 64 bytes. Their boxes are whole cells of a grid over the node. */
  record QuantizedNode(
      Vec3 origin,
      Vec3 cellSize,
      PackedPlanes low,
      PackedPlanes high,
      int link0,
      int link1,
      int link2,
      int link3) {}

  /**
   * Interleaved in packets, and stored in leaf order.
   *
   * @param body absolute in a world-space mesh, the material slot in an instanced one
   * @param corners an index of {@link CornerNormals} and {@link TextureRecords.CornerUvs}
   * @param serial twice its place in its mesh, plus one if its packet ends the leaf
   */
  record Triangle(Vec3 a, Vec3 b, Vec3 c, int body, int corners, int serial) {}

  /** Zero if the triangle is shaded flat. Written only if some mesh has normals. */
  record CornerNormals(Vec3 a, Vec3 b, Vec3 c) {}

  record Sphere(Vec3 center, float radius, int body) {}

  /** A vast sphere, by a point on it and the normal there. */
  record Dome(Vec3 anchor, float curvature, Vec3 normal, int body) {}

  record Plane(Vec3 normal, float height, int body, Vec3 point, Vec3 toU, Vec3 toV) {}

  /**
   * {@code toU} and {@code toV} measure a quad that is larger by its rounding error, so that
   * neighbours leave no gap. Hits are then kept within {@code limitU} and {@code limitV}.
   */
  record Quad(
      Vec3 center,
      int body,
      Vec3 normal,
      float limitU,
      Vec3 toU,
      float limitV,
      Vec3 toV,
      Vec3 halfU,
      Vec3 halfV) {}

  /** The columns of a linear map. */
  record Matrix(Vec3 x, Vec3 y, Vec3 z) {
    static Matrix of(Transform transform) {
      return new Matrix(transform.x(), transform.y(), transform.z());
    }
  }

  /**
   * A shape in a space of its own, or a mesh's instance.
   *
   * @param shape a lens's or a column's index, or the link to a mesh's tree
   * @param inset how far hits are kept from edges, in local units
   * @param slotMask 0 if one body replaces a mesh's materials, otherwise all ones
   */
  record Placement(
      Vec3 origin,
      Matrix toLocal,
      Vec3 halfSize,
      int shape,
      Matrix toWorld,
      int body,
      float inset,
      int slotMask) {}

  /**
   * One face of a lens.
   *
   * @param axial the curvature times one plus the conic constant
   * @param vertex the z of the face on the axis
   * @param edge the z of the face at the rim
   */
  record LensFace(
      float curvature,
      float axial,
      float vertex,
      float edge,
      int firstTerm,
      int termCount,
      float bendAcross,
      float bendAlong,
      float slope) {}

  record Lens(float lowZ, float highZ, LensFace front, LensFace back) {}

  record Column(float taper, boolean capped) {}

  record AsphericTerm(float value) {}

  /**
   * A {@link diopter.world.Body}.
   *
   * @param color reflectance, or an emitter's radiance
   * @param error bounds, per axis, the rounding of hits that their position does not show
   * @param detail an index of its material's own record, if that has one
   * @param filters whether light may pass straight through its hits
   * @param roughnessTexture replaces {@code alpha} unless it is -1
   * @param normalMap an image's index, or -1
   * @param space an index of {@link TextureRecords.ObjectSpace}, or -1 if it has no texture
   * @param opacity an index of {@link MaterialRecords.Opacity}, or -1 if it is opaque
   * @param extras an index of {@link TextureRecords.Extras}, or -1
   */
  record Body(
      MaterialRecords.ColorInput color,
      Vec3 error,
      int material,
      float alpha,
      int volume,
      boolean emits,
      boolean twoSided,
      float lightDensity,
      int boundedLight,
      int detail,
      boolean filters,
      float reach,
      boolean insideOut,
      boolean touches,
      boolean hasTexturedEmission,
      int roughnessTexture,
      int normalMap,
      int space,
      int opacity,
      Vec3 motion,
      boolean castsShadows,
      Vec3 touchNormal,
      int extras) {}

  record Volume(
      float ior,
      int blend,
      int glassBody,
      float reach,
      Color absorption,
      float density,
      Color albedo,
      float anisotropy,
      boolean castsShadows,
      boolean boundedFog) {}
}
