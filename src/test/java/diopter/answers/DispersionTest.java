package diopter.answers;

import static diopter.selftest.cases.DispersionCases.computeCentroid;
import static org.assertj.core.api.Assertions.assertThat;

import diopter.image.Image;
import diopter.testing.OnOneLayout;
import diopter.testing.Scenes;
import org.junit.jupiter.api.Test;

/** Glass whose index depends on the wavelength. */
class DispersionTest extends OnOneLayout {

  @Test
  void anAchromatRemovesTheFringesOfASimpleLens() {
    String single =
        "{type: lens, diameter: 20, thickness: 3, focal_length: 100, material: {type: glass, ior: N-BK7}}";
    // Powers in the ratio of the Abbe numbers, 64.2 and 36.4.
    String doublet =
        """
        {type: lens, center: [0, 0, 1.5], diameter: 20, thickness: 3, front: {radius: 44.8}, back: {radius: -44.8}, material: {type: glass, ior: N-BK7}},
        {type: lens, center: [0, 0, -0.5], diameter: 20, thickness: 1, front: {radius: -44.8}, back: {radius: -810}, material: {type: glass, ior: 1.62, abbe: 36.4}}
        """;
    double fringe = fringe(single);
    // Blue focuses nearer, so it has crossed the axis farther.
    assertThat(fringe).isPositive();
    assertThat(Math.abs(fringe(doublet))).isLessThan(fringe / 4);
  }

  /** How far blue lies from red, in pixels, where a beam through the lens's edge lands. */
  private double fringe(String lenses) {
    Image image =
        renderer.render(
            Scenes.parse(
                """
        camera: {type: orthographic, height: 1.2, position: [0, 0, -90], look_at: [0, 0, -100]}
        image: {width: 48, height: 48, samples: 8, max_bounces: 4}
        lights: [{type: spot, position: [-7, 0, 1000], direction: [0, 0, -1], angle: 0.05, intensity: 1e6}]
        objects: [{type: plane, point: [0, 0, -103], normal: [0, 0, 1]}, %s]
        """,
                lenses));
    return computeCentroid(image, 2) - computeCentroid(image, 0);
  }
}
