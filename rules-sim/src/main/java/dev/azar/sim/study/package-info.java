/**
 * What the {@code compare}, {@code sweep}, {@code tune}, {@code skill} and {@code gate} commands
 * do, as library calls: {@link dev.azar.sim.study.BeforeAfter}, {@link dev.azar.sim.study.Sweep},
 * {@link dev.azar.sim.study.Tuning}, {@link dev.azar.sim.study.Skill} and {@link
 * dev.azar.sim.study.Gate}.
 *
 * <p>{@link dev.azar.sim.study.Optimization} does the same for {@code optimize}.
 *
 * <p>Each works on registered scenarios, and takes its settings as the command line spells them. It
 * checks its input when it is made, and throws a {@link dev.azar.data.BadInputException} for a
 * fault. It then runs its trials on a {@link dev.azar.sim.study.TrialRunner}.
 */
@NullMarked
package dev.azar.sim.study;

import org.jspecify.annotations.NullMarked;
