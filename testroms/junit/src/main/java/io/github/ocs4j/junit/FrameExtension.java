package io.github.ocs4j.junit;

import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * Gives a test its {@link Frames}. Three system properties or JUnit configuration parameters steer it: {@code
 * ocs4j.record} records references instead of comparing with them, {@code ocs4j.refs} is their folder ({@code
 * src/test/frames}), and {@code ocs4j.out} is where failures leave their pictures ({@code target/ocs4j}).
 */
public final class FrameExtension implements ParameterResolver {
    private static final ExtensionContext.Namespace NAMESPACE = ExtensionContext.Namespace.create(FrameExtension.class);

    /** Is called by JUnit. */
    public FrameExtension() {}

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == Frames.class;
    }

    @Override
    public Frames resolveParameter(ParameterContext parameter, ExtensionContext context) {
        if (context.getTestMethod().isEmpty()) {
            throw new ParameterResolutionException(
                    "Frames names references after a test, so only a test, @BeforeEach or @AfterEach can take it");
        }
        return new Frames(context.getStore(NAMESPACE)
                .getOrComputeIfAbsent(context.getUniqueId(), id -> new Album(context), Album.class));
    }
}
