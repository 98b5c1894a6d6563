package dev.azar.limbo;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Step;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What came of a request that went through the limiter. The host keeps the state even when there is
 * a refusal, since the request has counted.
 *
 * @param retryAtMillis when the bucket that refused will have a token
 */
public record LimboReply(
    Limbo state,
    ImmutableList<LimboEvent> events,
    Optional<Step.Refused<Limbo, LimboEvent>> refusal,
    OptionalLong retryAtMillis) {}
