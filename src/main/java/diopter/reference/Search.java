package diopter.reference;

import diopter.scene.Opacity;
import diopter.world.Body;
import diopter.world.Tracing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One ray's query: the best hit so far, and room for the shapes to work in. */
final class Search {
  static final int NOTHING = -1;

  enum Mode {
    CLOSEST,
    ANY,
    /** Any hit but on the glass volumes in {@link #skipped}. */
    OTHER
  }

  Crossings skipped = new Crossings();
  final Ray localRay = new Ray();
  final Vector scratch = new Vector();
  final Triangles.Workspace triangles = new Triangles.Workspace();
  final TreeWalk meshWalk = new TreeWalk();
  final Surface probed = new Surface();

  double distance;
  int primitive;
  int body;

  /** Which face or triangle was hit. */
  int part;

  long nodes;
  long primitives;

  @Nullable Perturbation perturbation;

  /** A hash of the bodies that perturbed queries have hit, in order. */
  long pathHash;

  private final Body[] bodies;
  private final Textures textures = new Textures();
  private Mode mode = Mode.CLOSEST;

  Search(List<Body> bodies) {
    this.bodies = bodies.toArray(Body[]::new);
  }

  void start(Mode newMode, double limit) {
    mode = newMode;
    distance = limit;
    primitive = NOTHING;
  }

  /** Ends the query, and returns whether it found a hit. */
  boolean finish() {
    if (perturbation != null) {
      distance /= isFound() ? perturbation.tieScale() : 1;
      // Which blocker a shadow ray finds makes no difference.
      pathHash = 31 * pathHash + (isFound() ? 2 + (takesAny() ? 0 : body) : 1);
    }
    return isFound();
  }

  boolean isFound() {
    return primitive != NOTHING;
  }

  boolean takesAny() {
    return mode != Mode.CLOSEST;
  }

  boolean isSettled() {
    return takesAny() && isFound();
  }

  /** A distance that is not positive, or is NaN, is a miss. */
  void offer(double candidate, Shape shape, int bodyOffset, int newPart) {
    if (candidate > 0 && candidate < distance && !isSkipped(shape.firstBody + bodyOffset)) {
      distance = perturbation == null ? candidate : candidate * perturbation.tieScale();
      primitive = shape.index;
      body = shape.firstBody + bodyOffset;
      part = newPart;
    }
  }

  /** Whether a hit would be the nearest yet, on a body that may have holes. */
  boolean mayMeetHole(double candidate, int candidateBody) {
    return candidate > 0 && candidate < distance && bodies[candidateBody].traits().cutsOut();
  }

  /** Whether {@link #probed}, a point on that body, lies in a hole. */
  boolean isInHole(int candidateBody) {
    Opacity opacity = bodies[candidateBody].material().opacity();
    return opacity.coverage(textures.number(opacity.alpha(), bodies[candidateBody], probed)) == 0;
  }

  private boolean isSkipped(int candidateBody) {
    if (mode != Mode.OTHER) {
      return false;
    }
    int volume = bodies[candidateBody].boundary().volume();
    return volume != Tracing.AIR && skipped.contains(volume);
  }
}
