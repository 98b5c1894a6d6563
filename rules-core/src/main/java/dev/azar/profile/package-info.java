/**
 * A player's stored data, the lease that lets one server write it, and gifts.
 *
 * <p>Start at {@code ProfileRules}. The states are {@code Profile}, with its {@code Lease}, and
 * {@code Mailbox}.
 */
@NullMarked
@ValueStyle
package dev.azar.profile;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
