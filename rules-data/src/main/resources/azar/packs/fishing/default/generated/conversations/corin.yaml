# Made by azar pack generate. Edit sources/, or override an entry in authored/.
id: "corin"
scenes:
- id: "start"
  lines:
  - "Corin: Don't sneeze. I'm at a difficult part of a jug."
  next:
  - "hub"
- id: "hub"
  choices:
  - id: "lens"
    text: "How does a lighthouse lens work?"
    to: "lens"
  - id: "leave"
    text: "I'll sneeze outside."
    to: "end"
- id: "lens"
  lines:
  - "Corin: A flame throws its light every way at once, and most is wasted on the ceiling. The lens just persuades it to say one thing."
  next:
  - "hub"
