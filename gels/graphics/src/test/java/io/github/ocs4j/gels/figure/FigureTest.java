package io.github.ocs4j.gels.figure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.ocs4j.gels.Rectangle;
import org.junit.jupiter.api.Test;

class FigureTest {
    private static final double ROOT3 = Math.sqrt(3);
    private static final Pose BENT = Pose.REST.withAngle("arm", 30).withAngle("hand", 60);

    private final Figure figure = Figures.arm();
    private final FigureInstance instance = new FigureInstance(figure);

    @Test
    void hingeAnglesAddUpAlongTheChain() {
        instance.moveTo(100, 50);
        instance.setPose(BENT);
        assertAt("arm", 110, 50);
        // The wrist is 20 along 30 degrees, and the hand's origin 2 along 90.
        assertAt("hand", 110 + 10 * ROOT3, 50 + 10 + 2);
    }

    @Test
    void stretchPartsTheContactPointsAlongTheSlave() {
        instance.setPose(BENT.withStretch("arm", 4));
        assertAt("arm", 10 + 2 * ROOT3, 2);
        assertAt("hand", 10 + 12 * ROOT3, 14);
    }

    @Test
    void aFrameIsMirroredAndThenScaledAndTurnedByItsInstance() {
        instance.setPose(BENT.withMirror(true, false));
        assertAt("hand", -10 - 10 * ROOT3, 12);
        instance.setPose(BENT.withMirror(false, true));
        assertAt("hand", 10 + 10 * ROOT3, -12);
        instance.setScale(2);
        instance.setAngle(90);
        assertAt("hand", 24, 20 + 20 * ROOT3);
    }

    @Test
    void aPlantedLimbStaysPutAndTheBodyMoves() {
        instance.setPose(Pose.REST.withPlanted("hand"));
        assertAt("body", 0, 0);
        instance.setPose(BENT.withPlanted("hand"));
        assertAt("hand", 32, 0);
        assertAt("body", 32 - 10 - 10 * ROOT3, -12);
    }

    @Test
    void aWalkCoversTwoStridesACycleAndNoPlantedFootSlides() {
        FigureInstance walker = new FigureInstance(Figures.walker());
        walker.setScale(1.5);
        walker.setFrame("walk", 11);
        Point start = walker.limbPosition("hip");
        for (int i = 0; i < 12; i++) {
            String foot = i < 6 ? "left foot" : "right foot";
            Point before = walker.limbPosition(foot);
            walker.nextFrame();
            assertThat(walker.limbPosition(foot)).isEqualTo(before);
        }
        assertThat(walker.limbPosition("hip").x() - start.x()).isCloseTo(2 * 20 * 1.5, within(1e-9));
        assertThat(walker.limbPosition("hip").y()).isCloseTo(start.y(), within(1e-9));
    }

    @Test
    void onlyLimbsThatShowOrCarryOneAreComputed() {
        instance.setPose(Pose.REST.withHidden("arm"));
        assertThat(instance.limbPositions()).containsOnlyKeys("body", "arm", "hand");
        instance.setPose(Pose.REST.withHidden("arm", "hand"));
        assertAt("hand", 32, 0);
        assertThat(instance.limbPositions()).containsOnlyKeys("body");
        assertThat(instance.bounds()).isEqualTo(new Rectangle(0, 0, 9, 0));
    }

    @Test
    void instancesOfOneFigureHaveTheirOwnBounds() {
        FigureInstance other = new FigureInstance(figure);
        other.moveTo(50, 60);
        other.setAngle(90);
        assertThat(instance.bounds()).isEqualTo(new Rectangle(0, 0, 34, 0));
        assertThat(other.bounds()).isEqualTo(new Rectangle(50, 60, 50, 94));
    }

    @Test
    void deletingALimbTakesItsSlavesAndLeavesInstancesInPlace() {
        Animation wave =
                figure.addAnimation("wave").add(BENT.withPlanted("hand").withOrder("hand", "body"));
        instance.setFrame("wave", 0);
        Point body = instance.limbPosition("body");
        figure.deleteLimb("arm");
        assertThat(figure.limbs()).containsExactly(figure.master());
        assertThat(wave.frames()).containsExactly(Pose.REST.withOrder("body"));
        assertAt("body", body.x(), body.y());
    }

    @Test
    void aCapturedPoseBecomesAFrameAndARenamedAnimationPlaysOn() {
        Animation wave = figure.addAnimation("wave").add(Pose.REST);
        instance.setFrame("wave", 0);
        instance.setPose(instance.pose().withAngle("arm", 90));
        wave.add(instance.pose());
        figure.renameAnimation("wave", "salute");
        instance.setFrame("salute", 0);
        instance.nextFrame();
        assertAt("hand", 10, 22);
        assertThatThrownBy(() -> figure.animation("wave")).hasMessage("unknown animation \"wave\"");
    }

    @Test
    void aDeletedAnimationFreesItsNameAndLeavesTheOthersAndThePose() {
        Animation nod = figure.addAnimation("nod").add(Pose.REST);
        figure.addAnimation("wave").add(Pose.REST.withAngle("arm", 90));
        Animation bow = figure.addAnimation("bow").add(Pose.REST);
        instance.setFrame("wave", 0);
        figure.deleteAnimation("wave");
        assertThat(figure.animations()).containsExactly(nod, bow);
        assertAt("hand", 10, 22);
        assertThatThrownBy(() -> instance.setFrame("wave", 0)).hasMessage("unknown animation \"wave\"");
        assertThatThrownBy(() -> figure.deleteAnimation("wave")).hasMessage("unknown animation \"wave\"");
        assertThat(figure.addAnimation("wave").frames()).isEmpty();
    }

    @Test
    void anInstancesStretchIsTheWholeFiguresAndALimbsComesOnTop() {
        assertThat(instance.stretch()).isEqualTo(1);
        instance.setStretch(2);
        assertAt("arm", 20, 0);
        assertAt("hand", 20 + 44, 0);
        instance.setStretch("hand", 0.25);
        assertAt("hand", 20 + 11, 0);
        assertThatThrownBy(() -> instance.setStretch(65)).isInstanceOf(IllegalArgumentException.class);
        assertThat(instance.stretch()).isEqualTo(2);
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> figure.limb("arm").setHinge(new Hinge("hand", 0, 0, 0, 0)))
                .hasMessageContaining("hinge cycle");
        assertThatThrownBy(() -> figure.master().setHinge(new Hinge("arm", 0, 0, 0, 0)))
                .hasMessageContaining("hinge cycle");
        assertThatThrownBy(() -> figure.addLimb("leg", new Hinge("hip", 0, 0, 0, 0)))
                .hasMessage("unknown limb \"hip\"");
        assertThatThrownBy(() -> instance.setPose(Pose.REST.withImage("arm", "bent")))
                .hasMessageContaining("no image \"bent\"");
        assertThatThrownBy(() -> figure.deleteLimb("body")).hasMessageContaining("master limb");
        assertThatThrownBy(() -> instance.setCostume("gala")).hasMessageContaining("unknown costume");
    }

    private void assertAt(String limb, double x, double y) {
        assertThat(instance.limbPosition(limb).x()).isCloseTo(x, within(1e-9));
        assertThat(instance.limbPosition(limb).y()).isCloseTo(y, within(1e-9));
    }
}
