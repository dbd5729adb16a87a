package io.github.ocs4j.viewer;

import java.awt.AWTError;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.GraphicsEnvironment;
import java.awt.Toolkit;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.concurrent.CompletableFuture;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;

/** The Swing side of a {@link Viewer}. Its methods can be called on any thread. */
final class ScreenWindow implements Display {
    private final JFrame frame;
    private final JPanel panel;
    private final String title;
    private volatile boolean open = true;

    private ScreenWindow(String title, Picture picture, LiveInput input) {
        this.title = title;
        panel = new JPanel() {
            private static final long serialVersionUID = 1;

            @Override
            protected void paintComponent(Graphics graphics) {
                super.paintComponent(graphics);
                picture.paint(graphics, picture.fit(getWidth(), getHeight()));
                // X11 would otherwise hold the picture back until the next input event.
                Toolkit.getDefaultToolkit().sync();
            }
        };
        panel.setBackground(Color.BLACK);
        panel.setPreferredSize(new Dimension(picture.width(), picture.height()));
        panel.setFocusable(true);
        panel.setFocusTraversalKeysEnabled(false);
        frame = new JFrame(title);
        HostMouse mouse = new HostMouse(panel, picture, input);
        panel.addMouseListener(mouse);
        panel.addMouseMotionListener(mouse);
        panel.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                input.key(event.getKeyCode(), event.getKeyLocation(), true);
                event.consume();
            }

            @Override
            public void keyReleased(KeyEvent event) {
                if (event.getKeyCode() == KeyEvent.VK_F12) {
                    mouse.setCaptured(!mouse.isCaptured());
                    frame.setTitle(mouse.isCaptured() ? title + " (F12 frees the mouse)" : title);
                }
                input.key(event.getKeyCode(), event.getKeyLocation(), false);
                event.consume();
            }
        });
        WindowAdapter events = new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                open = false;
            }

            @Override
            public void windowLostFocus(WindowEvent event) {
                mouse.setCaptured(false);
                frame.setTitle(title);
                input.releaseAll();
            }
        };
        frame.addWindowListener(events);
        frame.addWindowFocusListener(events);
        frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        frame.setContentPane(panel);
        frame.pack();
        frame.setLocationByPlatform(true);
        frame.setVisible(true);
        panel.requestFocusInWindow();
    }

    static ScreenWindow open(String title, Picture picture, LiveInput input) {
        requireDisplay();
        if (SwingUtilities.isEventDispatchThread()) {
            throw new IllegalStateException("a viewer holds back its chipset's thread, which cannot be Swing's");
        }
        return CompletableFuture.supplyAsync(() -> new ScreenWindow(title, picture, input), SwingUtilities::invokeLater)
                .join();
    }

    @Override
    public boolean isOpen() {
        return open;
    }

    @Override
    public void showStatus(String status) {
        SwingUtilities.invokeLater(() -> frame.setTitle(title + " (" + status + ")"));
    }

    @Override
    public void repaint() {
        panel.repaint();
    }

    @Override
    public void close() {
        open = false;
        SwingUtilities.invokeLater(frame::dispose);
    }

    private static void requireDisplay() {
        if (GraphicsEnvironment.isHeadless()) {
            throw new NoDisplayException("DISPLAY is not set, or Java runs headless");
        }
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        } catch (AWTError | LinkageError e) {
            throw new NoDisplayException(String.valueOf(e.getMessage()).strip().replaceAll("\\s+", " "));
        }
    }
}
