package diopter.flat;

import diopter.world.Sampling;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The kernel's input buffers, in the order of its arguments. */
public final class Tables {
  private final List<Table<?>> all = new ArrayList<>();

  final Table<Records.Root> roots = table(Records.Root.class, 1);
  final Table<Records.CornerNormals> cornerNormals = table(Records.CornerNormals.class, 1);
  final Table<Records.Sphere> spheres = table(Records.Sphere.class, 1);
  final Table<Records.Dome> domes = table(Records.Dome.class, 1);
  final Table<Records.Plane> planes = table(Records.Plane.class, 1);
  final Table<Records.Quad> quads = table(Records.Quad.class, 1);
  final Table<Records.Placement> placements = table(Records.Placement.class, 1);
  final Table<Records.Lens> lenses = table(Records.Lens.class, 1);
  final Table<Records.AsphericTerm> asphericTerms = table(Records.AsphericTerm.class, 1);
  final Table<Records.Body> bodies = table(Records.Body.class, 1);
  final Table<Records.Volume> volumes = table(Records.Volume.class, 1);

  final Table<Records.Column> columns = table(Records.Column.class, 1);

  final Table<LightRecords.Cluster> clusters =
      table(LightRecords.Cluster.class, Sampling.LIGHT_TREE_WIDTH);
  final Table<Records.QuantizedNode> quantizedNodes = table(Records.QuantizedNode.class, 1);
  final Table<Records.Child> children;
  final Table<Records.Triangle> triangles;

  Tables(TreeShape shape) {
    children = table(Records.Child.class, shape.nodeWidth());
    triangles = table(Records.Triangle.class, shape.packetSize());
    Stream.of(
            MaterialRecords.TABLES,
            TextureRecords.TABLES,
            LightRecords.TABLES,
            PhotonRecords.TABLES,
            CameraRecords.TABLES)
        .flatMap(List::stream)
        .forEach(type -> table(type, 1));
  }

  public List<Table<?>> all() {
    return all;
  }

  /** Where the tables that change with the view start among {@link #all}. They come last. */
  public int firstOfView() {
    return all.size() - CameraRecords.TABLES.size();
  }

  @SuppressWarnings("unchecked") // Its layout's type is checked.
  public <R extends Record> Table<R> of(Class<R> type) {
    for (Table<?> table : all) {
      if (table.layout().type() == type) {
        return (Table<R>) table;
      }
    }
    throw new IllegalArgumentException("no table holds " + type);
  }

  /** Appends a record to the table of its type, and returns its index. */
  @SuppressWarnings("unchecked") // A record's class is final.
  <R extends Record> int add(R record) {
    return of((Class<R>) record.getClass()).add(record);
  }

  private <R extends Record> Table<R> table(Class<R> type, int lanes) {
    Table<R> table = new Table<>(type, lanes);
    all.add(table);
    return table;
  }
}
