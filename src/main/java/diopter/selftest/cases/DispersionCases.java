package diopter.selftest.cases;

import static diopter.selftest.cases.Expectation.expectImage;

import diopter.image.Image;
import diopter.math.Vec3;
import diopter.optics.RefractiveIndex;
import diopter.scene.Scene;
import diopter.testing.Checks;
import diopter.testing.Pixels;
import diopter.testing.Scenes;
import java.util.List;

/** Glass whose index of refraction depends on the wavelength. */
public final class DispersionCases {
  private DispersionCases() {}

  static List<TestCase> createCases() {
    Scene furnace =
        Scenes.parse(
            """
            camera: {position: [0, 0, 4], fov: 20}
            image: {width: 4, height: 4, samples: 1024, max_bounces: 200}
            background: 1
            objects: [{type: sphere, material: {type: glass, ior: 1.7, abbe: 10}}]
            """);
    Scene beam =
        Scenes.parse(
            """
            camera: {type: orthographic, height: 0.2, position: [0.53, 0.5, 0], look_at: [0.53, 0, 0], up: [0, 0, -1]}
            image: {width: 40, height: 40, samples: 16, max_bounces: 2}
            lights: [{type: spot, position: [-1, 2, 0], direction: [1, -1, 0], angle: 0.5}]
            objects: [{type: plane}, {type: plane, point: [0, 1, 0], material: {type: glass, abbe: 10}}]
            """);
    return List.of(
        new TestCase(
            "white furnace",
            furnace,
            expectImage(image -> Pixels.assertColor(image, Vec3.all(1), 1e-3))),
        new TestCase(
            "spectrum of a refracted beam", beam, expectImage(DispersionCases::assertSpectrum)));
  }

  /** In pixels right of the image's centre. */
  public static double computeCentroid(Image image, int channel) {
    float[] grey = new float[image.rgb().length];
    for (int index = 0; index < grey.length; index++) {
      grey[index] = image.rgb()[index - index % 3 + channel];
    }
    return Pixels.moment(new Image(image.width(), image.height(), grey), (x, y) -> x);
  }

  /**
   * The beam is incident at 45 degrees, and Snell's law gives where each channel hits the floor.
   */
  private static void assertSpectrum(Image image) {
    RefractiveIndex ior = new RefractiveIndex.Abbe(1.5, 10);
    double[] dominantWavelengths = {610, 540, 455};
    for (int channel = 0; channel < 3; channel++) {
      double expected = Math.tan(Math.asin(Math.sqrt(0.5) / ior.at(dominantWavelengths[channel])));
      double actual = 0.53 + 0.005 * computeCentroid(image, channel);
      Checks.assertClose("the centroid of channel " + channel, actual, expected, 0.004);
    }
  }
}
