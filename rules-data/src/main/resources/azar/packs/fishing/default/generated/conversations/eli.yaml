# Made by azar pack generate. Edit sources/, or override an entry in authored/.
id: "eli"
scenes:
- id: "start"
  lines:
  - "Eli: Careful. That's ice, that's ice, and that's sea that looks like ice."
  next:
  - "hub"
- id: "hub"
  choices:
  - id: "who"
    text: "Who lives here?"
    to: "who"
  - id: "ice"
    text: "What do you do with all this ice?"
    to: "ice"
  - id: "leave"
    text: "I'll watch my step."
    to: "end"
- id: "who"
  lines:
  - "Eli: Sunniva at the light. The captain, in what's left of his lifeboat. And your grandmother, who came for an afternoon."
  next:
  - "hub"
- id: "ice"
  lines:
  - "Eli: I cut it into blocks for the ferry. I know there's no ferry. But it keeps."
  next:
  - "hub"
