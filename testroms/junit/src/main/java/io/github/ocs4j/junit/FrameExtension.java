package io.github.ocs4j.junit;

import java.util.ArrayDeque;
import java.util.Deque;
import org.junit.jupiter.api.extension.DynamicTestInvocationContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * Gives a test its {@link Frames}. Three system properties or JUnit configuration parameters steer it: {@code
 * ocs4j.record} records references instead of comparing with them, {@code ocs4j.refs} is their folder ({@code
 * src/test/frames}), and {@code ocs4j.out} is where failures leave their pictures ({@code target/ocs4j}).
 */
public final class FrameExtension implements ParameterResolver, InvocationInterceptor {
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

    /** Names a dynamic test's references after it and its containers. */
    @Override
    public void interceptDynamicTest(
            Invocation<Void> invocation, DynamicTestInvocationContext dynamicTest, ExtensionContext context)
            throws Throwable {
        Deque<String> names = new ArrayDeque<>();
        for (ExtensionContext level = context;
                level.getUniqueId().contains("/[dynamic-");
                level = level.getParent().orElseThrow()) {
            names.addFirst(level.getDisplayName());
        }
        Album.enter(String.join(",", names));
        try {
            invocation.proceed();
        } finally {
            Album.enter("");
        }
    }
}
