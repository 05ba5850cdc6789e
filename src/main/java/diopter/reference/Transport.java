package diopter.reference;

import diopter.math.Sobol;
import diopter.scene.ImageSettings;
import diopter.scene.Material;
import diopter.world.Body;
import diopter.world.Tracing;
import diopter.world.Volume;
import diopter.world.World;

/** What both integrators do with a path: start it, carry it to its next vertex, gather light. */
abstract class Transport {
  final World world;
  final Travel vertex;
  final Lights lights;
  final Visibility visibility;
  final Bsdf bsdf = new Bsdf();
  final Interior interior = new Interior();
  final Ray ray = new Ray();
  final Vector throughput = new Vector();
  final Vector ambient = new Vector();
  final Textures textures;

  /** The light to be gathered, and room to work it out. */
  final Vector light = new Vector();

  final Vector part = new Vector();

  final Departure departure = new Departure();
  final Wavelength wavelength;
  final Layers layers;
  final Sampler sampler;

  int bounces;

  /** The largest channel of what photons have added to the sample. */
  double photonRadiance;

  /** Whether it has been more than mirrored or refracted. If so, unlit surfaces look black. */
  boolean isBlurred;

  /**
   * Whether it left the last vertex that was not smooth glass or metal by a lobe that takes
   * photons.
   */
  boolean hasGathered;

  private final ImageSettings image;
  private final Sky sky;
  private final Camera camera;
  private final Ray leg = new Ray();
  private final Interior aroundCamera = new Interior();
  private final Volume[] volumes;
  private final boolean travelsByChance;
  private final boolean hasMotion;
  private final Vector radiance = new Vector();
  private final Vector indirect = new Vector();

  Transport(World world, Traversal traversal) {
    this.world = world;
    image = world.scene().image();
    sampler = new Sampler(image.seed());
    camera = new Camera(world);
    vertex = new Travel(world, traversal);
    lights = new Lights(world, traversal);
    visibility = new Visibility(world, traversal);
    textures = traversal.textures;
    sky = new Sky(world, lights);
    wavelength = new Wavelength(world);
    layers = new Layers(world, textures);
    volumes = world.volumes().toArray(Volume[]::new);
    travelsByChance =
        world.volumes().stream().anyMatch(volume -> volume.medium().density() > 0)
            || world.hasFilters();
    hasMotion = world.hasMotion();
    ambient.set(world.scene().ambient());
    world.cameraVolumes().forEach(volume -> aroundCamera.setInside(volume, true));
  }

  static Transport of(World world, Traversal traversal, PhotonMap photons) {
    return world.scene().image().isClassic()
        ? new Classic(world, traversal)
        : new Path(world, traversal, photons);
  }

  /** Follows one ray, and returns whether the sample has more. */
  abstract boolean advance();

  /** One sample's radiance, which holds until the next call. */
  final Vector trace(int x, int y, int sample) {
    start(x, y, sample);
    boolean alive = throughput.x > 0;
    while (alive) {
      alive = advance();
    }
    radiance.add(indirect, 1 / Math.max(1, indirect.largest() / image.clamp()));
    return radiance;
  }

  /**
   * Follows the ray, gathers the sky and the emitters that it meets, and returns whether it has
   * reached a vertex at which it may scatter.
   */
  final boolean reachVertex() {
    long pair = travelsByChance ? pairAt(Tracing.PAIR_FOG) : 0;
    vertex.fogDepth = travelsByChance ? -Math.log(1 - Sobol.first(pair)) : 0;
    vertex.choice = Sobol.second(pair);
    leg.set(ray);
    int lastLight = -1;
    for (int passed = 0; passed < Tracing.MAX_HIDDEN_FACES; passed++) {
      if (!vertex.follow(leg, Ray.FAR, interior, throughput)) {
        gatherSky();
        return false;
      }
      layers.noteHit(vertex);
      Body body = vertex.surface.body;
      if (body.material() instanceof Material.Unlit) {
        gatherUnlit();
        return false;
      }
      Material.Emitter emitter = body.material().emission();
      // Light sampling finds only the nearest face of a curved emitter.
      if (emitter != null && (body.boundedLight() < 0 || body.boundedLight() != lastLight)) {
        gatherEmitter(emitter);
      }
      if (emitter == null || !vertex.asShadow || body.castsShadows()) {
        if (body.material() instanceof Material.Emitter) {
          return false;
        }
        layers.noteScattering(vertex, throughput);
        return bounces < image.maxBounces();
      }
      lastLight = body.boundedLight();
      interior.moveTo(vertex.crossings, true);
      vertex.surface.leave(true, leg.origin);
    }
    return false;
  }

  /**
   * Sends the path on in the BSDF's direction. Returns whether that had to be mirrored to the right
   * side of the surface, which keeps energy that dropping it would lose.
   */
  final boolean sendOn() {
    Surface surface = vertex.surface;
    bsdf.frame.toWorld(bsdf.direction, ray.direction);
    ray.direction.normalize();
    boolean astray = surface.isAstray(ray.direction, bsdf.refracts());
    if (astray) {
      ray.direction.add(surface.normal, -2 * surface.normal.dot(ray.direction));
    }
    interior.moveTo(vertex.crossings, bsdf.refracts());
    surface.leave(bsdf.refracts(), ray.origin);
    bounces++;
    return astray;
  }

  /** Adds {@link #light}, as seen through the path. */
  final void gather(double factor, int scatterings) {
    light.multiply(throughput);
    wavelength.tint(wavelength.row, light);
    (scatterings > 1 ? indirect : radiance).add(light, factor);
  }

  final long pairAt(int pair) {
    return sampler.pair(pair + Tracing.PAIRS_PER_BOUNCE * bounces);
  }

  /** Finds the volumes around the ray's origin from those around the camera. */
  final void enterFromCamera(boolean mayDiffer) {
    interior.set(aroundCamera);
    if (mayDiffer) {
      part.set(world.view().position());
      vertex.walk(part, ray, interior);
    }
  }

  /** Starts a path along the ray. */
  final void begin(double weight) {
    throughput.fill(weight);
    radiance.fill(0);
    indirect.fill(0);
    photonRadiance = 0;
    departure.density = Departure.ONLY_BOUNCE_FINDS;
    departure.leftToPhotons = false;
    wavelength.row = Wavelength.WHITE;
    vertex.asShadow = false;
    isBlurred = false;
    hasGathered = false;
    bounces = 0;
  }

  private void start(int x, int y, int sample) {
    sampler.start(y * image.width() + x, sample);
    double weight = camera.shoot(x, y, sampler, ray);
    ray.time = hasMotion ? Sobol.first(sampler.pair(Tracing.PAIR_TIME)) : 0;
    enterFromCamera(world.cameraStraddles());
    begin(weight * world.indexSquared(interior.glass(volumes)));
    wavelength.row = camera.wavelength(sampler);
    layers.start(throughput.x);
  }

  private void gatherSky() {
    if (bounces > 0 || !image.transparent()) {
      sky.along(ray.direction, departure, bounces > 0, light);
      layers.noteLight(light, throughput);
      gather(1, bounces);
    }
  }

  private void gatherUnlit() {
    Surface surface = vertex.surface;
    textures.evaluate(surface.body.material().color(), surface.body, surface, light);
    layers.noteLight(light, throughput);
    if (!isBlurred) {
      gather(1 / world.indexSquared(vertex.nearGlass), bounces);
    }
  }

  private void gatherEmitter(Material.Emitter emitter) {
    Surface surface = vertex.surface;
    if (surface.front || emitter.twoSided()) {
      double share = lights.emitterShare(surface, ray, departure);
      textures.evaluate(emitter.radiance(), surface.body, surface, light);
      if (surface.body.material() instanceof Material.Emitter) {
        layers.noteLight(light, throughput);
      }
      gather(share / world.indexSquared(vertex.nearGlass), bounces);
    }
  }
}
