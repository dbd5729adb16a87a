package io.github.ocs4j.viewer;

/** What a {@link Viewer} needs of its window, so that it can be tested where none can open. */
interface Display {
    boolean isOpen();

    void showStatus(String status);

    void repaint();

    void close();
}
