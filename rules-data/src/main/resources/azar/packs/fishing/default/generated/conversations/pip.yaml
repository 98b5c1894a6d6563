# Made by azar pack generate. Edit sources/, or override an entry in authored/.
id: "pip"
scenes:
- id: "start"
  lines:
  - "A child is sorting things from the tideline into Good, Bad and Alive."
  - "Pip: You're standing on Alive."
  next:
  - "hub"
- id: "hub"
  choices:
  - id: "saw"
    text: "Did you see my grandmother go?"
    to: "saw"
  - id: "compasses"
    text: "Why are there compasses in the bay?"
    to: "compasses"
  - id: "found"
    text: "I found a compass."
    to: "found"
    effects:
    - "finish what-the-bay-keeps"
  - id: "leave"
    text: "Sorry. Carry on."
    to: "end"
- id: "saw"
  lines:
  - "Pip: Before it was light. She had the spare wick in her pocket, and she told the lighthouse she wouldn't be long."
  next:
  - "hub"
- id: "compasses"
  lines:
  - "Pip: They were on the Petrel. Four hundred, for a school. They've been coming home one at a time ever since."
  next:
  - "hub"
- id: "found"
  lines:
  - "Pip: Put it next to mine. See? They point at each other! Your gran saw that and sat right down on the sand."
  next:
  - "hub"
