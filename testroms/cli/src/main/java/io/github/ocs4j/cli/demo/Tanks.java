package io.github.ocs4j.cli.demo;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.GelImage;
import io.github.ocs4j.gels.GelSystem;
import io.github.ocs4j.gels.GelsInfo;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.VSprite;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Tanks fire missiles at each other. The hit masks stop missiles and tanks at a tank; missiles pass each other. */
final class Tanks implements Demo {
    private static final int TANK = 1;
    private static final int MISSILE = 2;
    private static final int BLAST_TIME = 5;

    /** A tank, and the one missile that it reuses. */
    private static final class Tank {
        final Bob hull;
        final Bob missile;
        final boolean gunUp;
        int speed;
        int reload;
        int burning;

        Tank(Bob hull, Bob missile, boolean gunUp) {
            this.hull = hull;
            this.missile = missile;
            this.gunUp = gunUp;
        }
    }

    private final Screen screen;
    private final GelSystem gels;
    private final List<Tank> tanks = new ArrayList<>();
    private final GelImage[] hulls = new GelImage[6];
    private final GelImage[] blast = new GelImage[TanksArt.BLAST_FRAMES];

    Tanks(Chipset chips) {
        screen = Screen.builder(chips)
                .overscan()
                .colours(TanksArt.COLOURS)
                .doubleBuffered()
                .open();
        gels = screen.gels();
        int lowerRoad = screen.height() - 40;
        screen.paint(TanksArt.field(screen.width(), screen.height(), 40, lowerRoad), 0, 0);
        Arrays.setAll(hulls, i -> gels.image(TanksArt.tank(i >= 3, i % 3)));
        Arrays.setAll(blast, i -> gels.image(TanksArt.blast(i)));
        for (int i = 0; i < 6; i++) {
            boolean gunUp = i % 2 == 1;
            Bob hull = gels.bob(hulls[0])
                    .name("tank " + i)
                    .at(10 + 58 * i, (gunUp ? lowerRoad : 40) - 16)
                    .is(TANK)
                    .hits(GelsInfo.BORDERHIT, TANK)
                    .add();
            Bob missile = gels.bob(TanksArt.missile(gunUp))
                    .name("missile " + i)
                    .is(MISSILE)
                    .hits(GelsInfo.BORDERHIT, TANK)
                    .build();
            Tank tank = new Tank(hull, missile, gunUp);
            tank.speed = i % 3 == 0 ? -1 : 1;
            tank.reload = 11 * i;
            hull.setUserData(tank);
            missile.setUserData(tank);
            tanks.add(tank);
        }
        gels.onBorder(this::atBorder);
        gels.onCollision(TANK, this::hitsTank);
        frame();
    }

    @Override
    public void frame() {
        for (int i = 0; i < tanks.size(); i++) {
            drive(tanks.get(i));
        }
        screen.step();
    }

    private void drive(Tank tank) {
        Bob hull = tank.hull;
        Bob missile = tank.missile;
        missile.moveTo(missile.x(), missile.y() + (tank.gunUp ? -4 : 4));
        if (tank.burning > 0) {
            gels.setImage(hull, blast[blast.length - 1 - --tank.burning / BLAST_TIME]);
            return;
        }
        hull.moveTo(hull.x() + tank.speed, hull.y());
        gels.setImage(hull, hulls[(tank.gunUp ? 3 : 0) + Math.floorMod(hull.x(), 3)]);
        if (--tank.reload < 0 && !missile.bobVSprite.isListed()) {
            missile.moveTo(hull.x() + 14, hull.y() + (tank.gunUp ? -10 : 33));
            screen.gfx().addBob(missile, screen.rastPort());
            tank.reload = 50;
        }
    }

    private void atBorder(VSprite gel, int sides) {
        Tank tank = gel.userData(Tank.class);
        if (gel == tank.missile.bobVSprite) {
            screen.gfx().remBob(tank.missile);
        } else {
            tank.speed = (sides & GelsInfo.LEFTHIT) != 0 ? 1 : -1;
        }
    }

    /** Gets the GEL that hits and then the tank, whichever of them is higher on the screen. */
    private void hitsTank(VSprite gel, VSprite hull) {
        Tank owner = gel.userData(Tank.class);
        Tank target = hull.userData(Tank.class);
        if (gel == owner.missile.bobVSprite) {
            screen.gfx().remBob(owner.missile);
            target.burning = BLAST_TIME * blast.length;
        } else {
            owner.speed = gel.x < hull.x ? -1 : 1;
            target.speed = -owner.speed;
        }
    }
}
