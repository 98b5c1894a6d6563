# Made by azar pack generate. Edit sources/, or override an entry in authored/.
id: "tomas"
scenes:
- id: "start"
  lines:
  - "Tomas is lying under a boat, and stays there."
  - "Tomas: If it's about the good boat, your grandmother has it."
  next:
  - "hub"
- id: "hub"
  choices:
  - id: "where"
    text: "Did she say where she was going?"
    to: "where"
  - id: "teo"
    text: "Did you know my grandfather?"
    to: "teo"
    once: true
  - id: "leave"
    text: "I'll let you work."
    to: "end"
- id: "where"
  lines:
  - "Tomas: She asked if it would stand ice. I said no. She said, \"We'll see,\" and I've not slept well since."
  next:
  - "hub"
- id: "teo"
  lines:
  - "Tomas: Kindest man afloat. He'd carry your parcel under his own coat to keep it dry."
  - "Tomas: Here. He lent me this for a week, and I never got to give it back."
  effects:
  - "give 25 coins"
  next:
  - "hub"
