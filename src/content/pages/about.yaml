title: About Us
description: Why {firm.name} tests AI systems and does not build them, and the people who do the work.
sections:
  - type: hero
    id: about-us
    title: About Us
    text: "{firm.name} is an independent audit firm for AI systems. We test them, say what we found, and sign it."
  - type: text
    id: our-story
    title: Our Story
    motto: A builder checks a wall against a weighted line, because the line has no stake in the answer.
    text: |-
      Accounts are audited and bridges are inspected, by someone other than their makers. AI systems now quote prices, read private records and act for people, and most are checked only by the team that wants to launch them.

      That team knows what the system is meant to do, which is what makes it hard to see what else it will do. A conventional penetration test does not close the gap: it looks for flaws in code, and a language model can be misled with an ordinary sentence.

      We exist to be the outside check. We bring together security testing, machine-learning research and the habits of audit: a written scope, evidence for each claim, and a clear statement of limits. We build no AI products, so we never mark our own work.
  - type: people
    id: people
