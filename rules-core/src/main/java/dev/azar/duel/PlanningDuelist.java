package dev.azar.duel;

/** A duelist that decides an action on the field together with the switches before it. */
interface PlanningDuelist extends Duelist {
  FieldPlan plan(DuelView view);

  @Override
  default DuelAction act(DuelView view) {
    return plan(view).firstStep();
  }
}
