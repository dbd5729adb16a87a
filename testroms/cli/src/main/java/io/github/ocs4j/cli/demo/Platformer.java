package io.github.ocs4j.cli.demo;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.clip.Binding;
import io.github.ocs4j.gels.clip.Clip;
import io.github.ocs4j.gels.clip.ClipPlayer;
import io.github.ocs4j.gels.clip.ImageTable;
import io.github.ocs4j.gels.sound.Audio;
import io.github.ocs4j.gels.sound.Channel;
import io.github.ocs4j.gels.sound.Sound;
import io.github.ocs4j.gels.world.Body;
import io.github.ocs4j.gels.world.TileMap;
import io.github.ocs4j.gels.world.World;
import io.github.ocs4j.viewer.Button;
import io.github.ocs4j.viewer.Controls;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A side-scroller: run to the flag, take the coins, and jump on what is in the way. docs/platformer.md explains it. */
final class Platformer implements Demo {
    /** Collision kinds. */
    private static final int ENEMY = 1;

    private static final int COIN = 2;
    private static final int SPIKES = 3;
    private static final int GOAL = 4;

    private static final double GRAVITY = 0.25;
    private static final double RUN_SPEED = 2;
    private static final double JUMP_SPEED = 5.5;

    private static final Clip STAND = Clip.loop(1, 0);
    private static final Clip RUN = Clip.loop(5, 1, 2, 0, 2);
    private static final Clip LEAP = Clip.loop(1, 1);
    private static final Clip CRAWL = Clip.loop(8, 0, 1);
    private static final Clip SQUASHED = Clip.once(25, 2);
    private static final Clip FLAP = Clip.loop(7, 0, 1);
    private static final Clip STUNNED = Clip.once(10, 0);

    /** Something that moves: where it is, how it looks, and which clip it plays. */
    private record Actor(Body body, Binding look, ClipPlayer player) {
        void show() {
            look.moveTo((int) Math.round(body.x), (int) Math.round(body.y) - 1);
            look.show(player.tick());
        }
    }

    private final TileMap plan = level();
    private final TileMap map = level();
    private final World world;
    private final ImageTable beetles;
    private final ImageTable bats;
    private final Actor hero;
    private final List<Actor> enemies = new ArrayList<>();
    private final Sound jump;
    private final Sound chime;
    private final Sound thud;
    private final Channel music;
    private @Nullable Controls controls;
    private boolean scripted = true;
    private boolean wasFiring;
    private int time;
    private int score;
    private int coins;
    private int lives;

    /** The steps for which the hero cannot be hurt, and those until a new game. */
    private int shield;

    private int ending;
    private double safeX;
    private double safeY;
    private String status = "";

    Platformer(Chipset chips) {
        Screen.Builder settings = Screen.builder(chips)
                .depth(3)
                .secondPlayfield(2)
                .colours(PlatformerArt.COLOURS)
                .hudAbove(14, 1, 0x213, 0xFFF);
        int backdropWidth = settings.width() + map.width() / 4;
        world = World.open(settings.secondPlayfieldSize(backdropWidth, settings.height()), map);

        Screen screen = world.screen();
        screen.gfx().drawImage(screen.secondPlayfield(), PlatformerArt.backdrop(backdropWidth, screen.height()), 0, 0);
        screen.viewPort().uCopIns = PlatformerArt.sky(screen.height());

        Binding look = new ImageTable(screen).addAll(PlatformerArt.hero()).newVSprites(PlatformerArt.HERO_COLOURS);
        hero = new Actor(
                new Body(map, 10, 15), look.hits(ENEMY, COIN, SPIKES, GOAL).z(1), new ClipPlayer());
        beetles = new ImageTable(screen).addAll(PlatformerArt.beetle());
        bats = new ImageTable(screen).addAll(PlatformerArt.bat());

        Audio audio = new Audio(screen.gfx());
        jump = audio.load(PlatformerArt.glide(0.18, 250, 800));
        chime = audio.load(PlatformerArt.glide(0.15, 1300, 1500));
        thud = audio.load(PlatformerArt.glide(0.25, 300, 60));
        music = audio.load(PlatformerArt.tune()).loop().setVolume(24);

        world.onTile(COIN, (gel, column, row) -> {
            map.set(column, row, 0);
            score += 10;
            chime.play().setPitch(1 + coins++ % 4 / 8.0);
        });
        world.onTile(SPIKES, (gel, column, row) -> hurt());
        world.onTile(GOAL, (gel, column, row) -> win());
        world.gels().onCollision(ENEMY, (gel, enemy) -> meet(enemy.userData(Actor.class)));

        newGame();
        frame();
    }

    private static TileMap level() {
        return TileMap.parse(PlatformerArt.tiles(), PlatformerArt.LEGEND, PlatformerArt.LEVEL)
                .solid(tile('='), tile('#'), tile('-'))
                .kind(COIN, tile('o'))
                .kind(SPIKES, tile('^'))
                .kind(GOAL, tile('|'), tile('F'));
    }

    private static int tile(char letter) {
        return PlatformerArt.LEGEND.indexOf(letter);
    }

    @Override
    public void connect(Controls controls, boolean live) {
        this.controls = controls;
    }

    @Override
    public void frame() {
        time++;
        if (ending > 0 && --ending == 0) {
            newGame();
        }
        moveHero();
        enemies.forEach(this::moveEnemy);
        enemies.removeIf(enemy -> enemy.look.frame() == Clip.NONE);
        moveCamera();
        showStatus();
        world.step();
    }

    /** Returns the text of the HUD. */
    String status() {
        return status;
    }

    private void newGame() {
        enemies.forEach(enemy -> enemy.look.close());
        enemies.clear();
        for (int row = 0; row < map.rows(); row++) {
            for (int column = 0; column < map.columns(); column++) {
                int tile = plan.get(column, row);
                if (tile == tile('b')) {
                    addEnemy(beetles.newBob(), CRAWL, column, row);
                } else if (tile == tile('v')) {
                    addEnemy(bats.newVSprites(PlatformerArt.BAT_COLOURS), FLAP, column, row);
                } else if (tile != map.get(column, row)) {
                    map.set(column, row, tile);
                }
            }
        }
        time = 0;
        score = 0;
        coins = 0;
        lives = 3;
        safeX = 24;
        safeY = 13 * 16;
        revive();
        shield = 0;
        music.setPitch(1);
    }

    private void addEnemy(Binding look, Clip clip, int column, int row) {
        Actor enemy = new Actor(new Body(map, 14, 8), look, new ClipPlayer());
        enemy.body.x = 16 * column + 8;
        enemy.body.y = 16 * row + 16;
        enemy.body.xVel = -0.5;
        enemy.player.play(clip);
        look.is(ENEMY).userData(enemy);
        enemies.add(enemy);
    }

    private void moveHero() {
        int stick = controls == null ? 0 : controls.joystickX();
        boolean fire = controls != null && (controls.isPressed(Button.FIRE) || controls.joystickY() < 0);
        if (scripted && (stick != 0 || fire)) {
            scripted = false;
            newGame();
        } else if (scripted) {
            stick = 1;
            fire = PlatformerScript.fires(hero.body.x);
        }

        Body body = hero.body;
        body.xVel += Math.max(-0.25, Math.min((ending > 0 ? 0 : stick * RUN_SPEED) - body.xVel, 0.25));
        if (fire && !wasFiring && body.isOnGround() && ending == 0) {
            body.yVel = -JUMP_SPEED;
            jump.play();
        }
        wasFiring = fire;
        // Letting go cuts a jump short.
        body.yVel = Math.min(body.yVel + (body.yVel < 0 && !fire ? 2 : 1) * GRAVITY, 6);
        body.move();
        body.x = Math.max(8, Math.min(body.x, map.width() - 8));

        if (body.y > map.height() + 40) {
            shield = 0;
            hurt();
            revive();
        } else if (body.isOnGround() && map.isSolidAt(body.x - 16, body.y) && map.isSolidAt(body.x + 16, body.y)) {
            safeX = body.x;
            safeY = body.y;
        }

        hero.player.play(!body.isOnGround() ? LEAP : body.xVel != 0 ? RUN : STAND);
        hero.look.setMirrored(body.xVel == 0 ? hero.look.isMirrored() : body.xVel < 0);
        hero.show();
        shield = Math.max(0, shield - 1);
        if (shield % 8 >= 4) {
            hero.look.show(Clip.NONE);
        }
    }

    private void moveEnemy(Actor enemy) {
        Body body = enemy.body;
        if (enemy.player.clip() == FLAP) {
            body.x += StrictMath.cos(time / 40.0);
            body.y += StrictMath.cos(time / 14.0);
        } else if (enemy.player.clip() == CRAWL) {
            double pace = body.xVel;
            double ahead = body.x + 16 * pace;
            boolean atEdge = !map.isSolidAt(ahead, body.y) || map.tileAt(ahead, body.y - 1) == tile('^');
            body.xVel = atEdge || body.move() != 0 ? -pace : pace;
            enemy.look.setMirrored(pace > 0);
        }
        enemy.show();
        if (enemy.player.done()) {
            enemy.look.close();
        }
    }

    private void moveCamera() {
        int before = world.cameraX();
        world.follow((int) hero.body.x, (int) hero.body.y, 140, 70);
        // A jump of the camera would redraw the whole view, which takes more than a frame.
        world.scrollTo(Math.max(before - 14, Math.min(world.cameraX(), before + 14)), world.cameraY());
        Objects.requireNonNull(world.screen().viewPort().rasInfo().next).rxOffset = world.cameraX() / 4;
    }

    private void showStatus() {
        String news = ending == 0 ? "LIVES " + lives : lives > 0 ? "WELL DONE" : "GAME OVER";
        String next = String.format(Locale.ROOT, "SCORE %05d   COINS %02d   %-9s", score, coins, news);
        if (!next.equals(status)) {
            status = next;
            world.screen().hud().print(24, 3, 1, status);
        }
    }

    private void meet(Actor enemy) {
        Clip clip = enemy.player.clip();
        if (clip == SQUASHED || clip == STUNNED) {
            return;
        }
        if (hero.body.yVel > 0 && hero.body.y < enemy.body.y + 4) {
            hero.body.yVel = -4;
            score += 100;
            thud.play().setPitch(2);
            enemy.player.play(clip == CRAWL ? SQUASHED : STUNNED);
        } else {
            hurt();
        }
    }

    private void hurt() {
        if (shield == 0 && ending == 0) {
            thud.play();
            hero.body.yVel = -3;
            shield = 100;
            ending = --lives == 0 ? 150 : 0;
        }
    }

    private void revive() {
        hero.body.x = safeX;
        hero.body.y = safeY;
        hero.body.xVel = 0;
        hero.body.yVel = 0;
    }

    private void win() {
        if (ending == 0) {
            score += 500 * lives;
            ending = 150;
            music.setPitch(1.5);
        }
    }
}
