# Made by azar pack generate. Edit sources/, or override an entry in authored/.
id: "yara"
scenes:
- id: "start"
  lines:
  - "Yara has one ear to the ground, and holds up a finger until the ground has finished."
  - "Yara: Indigestion. Go ahead."
  next:
  - "hub"
- id: "hub"
  choices:
  - id: "safe"
    text: "Is it safe here?"
    to: "safe"
  - id: "ines"
    text: "Did Inés come this way?"
    to: "ines"
  - id: "leave"
    text: "I'll leave you two alone."
    to: "end"
- id: "safe"
  lines:
  - "Yara: She grumbles all day and never does a thing. It's the quiet ones I worry about. Have you met Sefa?"
  next:
  - "hub"
- id: "ines"
  lines:
  - "Yara: She went into the lighthouse dry and came out wet, and said it had gone better than she'd hoped."
  next:
  - "hub"
