package io.github.ocs4j.viewer;

import java.awt.AWTException;
import java.awt.Component;
import java.awt.Point;
import java.awt.Robot;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The host's pointer. Free, it gives the pixel under it. Captured, it is hidden and kept in the window, and gives only
 * movement, which suits programs that draw a pointer of their own.
 */
final class HostMouse extends MouseAdapter {
    private final Component screen;
    private final Picture picture;
    private final LiveInput input;
    private @Nullable Robot captor;
    private @Nullable Point last;

    /** Whether the pointer has been sent to the middle and has not been seen there yet. */
    private boolean returning;

    HostMouse(Component screen, Picture picture, LiveInput input) {
        this.screen = screen;
        this.picture = picture;
        this.input = input;
    }

    boolean isCaptured() {
        return captor != null;
    }

    void setCaptured(boolean captured) {
        captor = null;
        last = null;
        returning = false;
        screen.setCursor(null);
        if (captured) {
            try {
                captor = new Robot();
                BufferedImage nothing = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
                screen.setCursor(screen.getToolkit().createCustomCursor(nothing, new Point(), "none"));
                sendToMiddle(captor);
            } catch (AWTException | SecurityException e) {
                LoggerFactory.getLogger(Viewer.class).warn("The mouse cannot be captured: {}", e.getMessage());
            }
        }
    }

    @Override
    public void mouseEntered(MouseEvent event) {
        mouseMoved(event);
    }

    @Override
    public void mouseExited(MouseEvent event) {
        if (isCaptured()) {
            mouseMoved(event);
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        mouseMoved(event);
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        Point pixel = picture.pixelAt(event.getPoint(), picture.fit(screen.getWidth(), screen.getHeight()));
        if (captor != null) {
            roll(captor, event.getPoint(), pixel);
        } else {
            input.mouseAt(pixel.x, pixel.y);
        }
        last = pixel;
    }

    @Override
    public void mousePressed(MouseEvent event) {
        screen.requestFocus();
        button(event, true);
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        button(event, false);
    }

    private void roll(Robot robot, Point point, Point pixel) {
        boolean nearMiddle = point.distance(middle()) < Math.min(screen.getWidth(), screen.getHeight()) / 4.0;
        if (last != null && !(returning && nearMiddle)) {
            input.mouseMoved(pixel.x - last.x, pixel.y - last.y);
        }
        if (nearMiddle) {
            returning = false;
        } else {
            sendToMiddle(robot);
        }
    }

    private void sendToMiddle(Robot robot) {
        Point middle = middle();
        SwingUtilities.convertPointToScreen(middle, screen);
        returning = true;
        robot.mouseMove(middle.x, middle.y);
    }

    private Point middle() {
        return new Point(screen.getWidth() / 2, screen.getHeight() / 2);
    }

    private void button(MouseEvent event, boolean pressed) {
        switch (event.getButton()) {
            case MouseEvent.BUTTON1 -> input.button(Button.LEFT, pressed);
            case MouseEvent.BUTTON2 -> input.button(Button.MIDDLE, pressed);
            case MouseEvent.BUTTON3 -> input.button(Button.RIGHT, pressed);
            default -> {}
        }
    }
}
