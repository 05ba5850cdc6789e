package diopter.reference;

import diopter.scene.Mesh;
import diopter.world.Geometry;
import diopter.world.Primitive;
import diopter.world.TracedMesh;
import org.jspecify.annotations.Nullable;

/** A mesh of watertight triangles (Woop et al. 2013). A hit's part is its triangle. */
final class Triangles extends Shape.Placed implements TreeWalk.Items {
  /** A mesh's tree, and its triangles' corners in leaf order. Its instances share them. */
  static final class Leaves {
    private final Tree tree;
    private final float[] corners;

    /** The mesh's indices if {@link #corners} is its own array of positions. */
    private final int @Nullable [] indices;

    Leaves(TracedMesh mesh, int packetSize, boolean packed) {
      tree = new Tree(mesh.tree(packetSize), packed);
      Mesh.Attribute positions = mesh.model().positions();
      indices = packed ? null : positions.indices();
      corners = packed ? packCorners(positions, tree) : positions.values();
    }

    /** The index in {@link #corners} of one vertex of a leaf's triangle. */
    int getVertexOffset(int itemIndex, int vertex) {
      return indices == null
          ? 9 * itemIndex + 3 * vertex
          : 3 * indices[3 * tree.items[itemIndex] + vertex];
    }

    private static float[] packCorners(Mesh.Attribute positions, Tree tree) {
      float[] corners = new float[Math.multiplyExact(9, tree.items.length)];
      for (int corner = 0; corner < corners.length / 3; corner++) {
        int vertex = positions.indices()[3 * tree.items[corner / 3] + corner % 3];
        System.arraycopy(positions.values(), 3 * vertex, corners, 3 * corner, 3);
      }
      return corners;
    }
  }

  /** One thread's projection along its ray, and room for a triangle. */
  static final class Workspace {
    private final Vector[] corners = {new Vector(), new Vector(), new Vector()};
    private final Vector edge = new Vector();
    private final Vector otherEdge = new Vector();
    private final Corners values = new Corners();

    private int axisX;
    private int axisY;
    private int axisZ;
    private double originX;
    private double originY;
    private double originZ;
    private double shearX;
    private double shearY;
    private double inverseZ;

    private void projectAlong(Ray ray) {
      Vector way = ray.direction;
      double sizeX = Math.abs(way.x);
      double sizeY = Math.abs(way.y);
      double sizeZ = Math.abs(way.z);
      axisZ = sizeX >= sizeY && sizeX >= sizeZ ? 0 : sizeY >= sizeZ ? 1 : 2;
      axisX = (axisZ + 1) % 3;
      axisY = (axisZ + 2) % 3;
      originX = ray.origin.get(axisX);
      originY = ray.origin.get(axisY);
      originZ = ray.origin.get(axisZ);
      inverseZ = 1 / way.get(axisZ);
      shearX = way.get(axisX) * inverseZ;
      shearY = way.get(axisY) * inverseZ;
    }
  }

  private final Geometry.Triangles geometry;
  private final Mesh mesh;
  private final float[] positions;
  private final int[] indices;
  private final Leaves leaves;

  Triangles(int index, Primitive primitive, Geometry.Triangles geometry, Leaves leaves) {
    super(index, primitive);
    this.geometry = geometry;
    mesh = geometry.mesh().model();
    positions = mesh.positions().values();
    indices = mesh.positions().indices();
    this.leaves = leaves;
  }

  @Override
  void meetLocal(Ray ray, Search search) {
    search.triangles.projectAlong(ray);
    search.meshWalk.walk(leaves.tree, this, ray, search);
  }

  @Override
  public void meetLeaf(int first, int end, Ray ray, Search search) {
    search.primitives += end - first;
    for (int place = first; place < end; place++) {
      meetTriangle(place, search);
    }
  }

  private void meetTriangle(int place, Search search) {
    Workspace along = search.triangles;
    float[] corners = leaves.corners;
    int a = leaves.getVertexOffset(place, 0);
    int b = leaves.getVertexOffset(place, 1);
    int c = leaves.getVertexOffset(place, 2);
    double az = corners[a + along.axisZ] - along.originZ;
    double bz = corners[b + along.axisZ] - along.originZ;
    double cz = corners[c + along.axisZ] - along.originZ;
    double ax = corners[a + along.axisX] - along.originX - along.shearX * az;
    double ay = corners[a + along.axisY] - along.originY - along.shearY * az;
    double bx = corners[b + along.axisX] - along.originX - along.shearX * bz;
    double by = corners[b + along.axisY] - along.originY - along.shearY * bz;
    double cx = corners[c + along.axisX] - along.originX - along.shearX * cz;
    double cy = corners[c + along.axisY] - along.originY - along.shearY * cz;
    double areaA = bx * cy - by * cx;
    double areaB = cx * ay - cy * ax;
    double areaC = ax * by - ay * bx;
    // No two of the three differ in sign.
    if (Math.min(areaA * areaB, Math.min(areaB * areaC, areaC * areaA)) >= 0) {
      double total = areaA + areaB + areaC;
      double distance = (areaA * az + areaB * bz + areaC * cz) / total * along.inverseZ;
      int triangle = leaves.tree.items[place];
      int offset = geometry.bodyOffset(triangle);
      if (search.mayMeetHole(distance, firstBody + offset)) {
        along.values.weights.set(areaA / total, areaB / total, areaC / total);
        along.values.chart(mesh, triangle, search.probed);
        if (search.isInHole(firstBody + offset)) {
          return;
        }
      }
      search.offer(distance, this, offset, triangle);
    }
  }

  @Override
  void locateLocal(Ray ray, Search hit, Surface surface) {
    Workspace room = hit.triangles;
    for (int corner = 0; corner < 3; corner++) {
      room.corners[corner].set(positions, indices[3 * hit.part + corner]);
    }
    Vector normal = surface.normal;
    room.edge.setDifference(room.corners[1], room.corners[0]);
    room.otherEdge.setDifference(room.corners[2], room.corners[0]);
    normal.setCross(room.edge, room.otherEdge);
    Vector offset = hit.scratch;
    offset.setDifference(surface.position, room.corners[0]);
    double scale = 1 / normal.dot(normal);
    surface.position.add(normal, -offset.dot(normal) * scale);

    surface.triangle = hit.part;
    Mesh.Attribute normals = mesh.normals();
    if (normals == null && !surface.body.traits().hasImages()) {
      return;
    }
    room.values.towardB.setCross(room.otherEdge, normal);
    room.values.towardC.setCross(normal, room.edge);
    double weightB = room.values.towardB.dot(offset) * scale;
    double weightC = room.values.towardC.dot(offset) * scale;
    room.values.weights.set(1 - weightB - weightC, weightB, weightC);
    if (normals != null) {
      interpolate(normals, ray, hit, surface);
    }
  }

  @Override
  void chartLocal(Search hit, Surface surface) {
    hit.triangles.values.chart(mesh, hit.part, surface);
    hit.triangles.values.applyTangents(mesh, hit.part, surface);
  }

  /** Sets the shading normal and the bulge (Hanika 2021), on the side that the ray came from. */
  private static void interpolate(Mesh.Attribute normals, Ray ray, Search hit, Surface surface) {
    Workspace room = hit.triangles;
    Vector cornerNormal = room.edge;
    Vector sum = surface.shadingNormal;
    sum.fill(0);
    for (int corner = 0; corner < 3; corner++) {
      Corners.loadNormal(normals, 3 * hit.part + corner, cornerNormal);
      sum.add(cornerNormal, room.values.weights.get(corner));
    }
    double side = Math.copySign(1, -sum.dot(surface.normal) * surface.normal.dot(ray.direction));
    sum.scale(side);
    surface.interpolated = sum.dot(sum) > 1e-12;
    for (int corner = 0; corner < 3; corner++) {
      Corners.loadNormal(normals, 3 * hit.part + corner, cornerNormal);
      hit.scratch.setDifference(room.corners[corner], surface.position);
      double depth = Math.max(0, side * hit.scratch.dot(cornerNormal));
      surface.bulge.add(cornerNormal, side * depth * room.values.weights.get(corner));
    }
  }
}
