title: AI Act readiness
description: What the EU AI Act asks of your system, from when, and the evidence to gather first.
sections:
  - type: hero
    id: hero
    label: EU AI Act
    title: Know where you stand
    text: The Act reaches a Swiss firm when its system, or what that system produces, is used in the EU. We work out what it asks of you, then test whether your system does it.
    buttons:
      - id: questions
        label: Answer the questions
        to: /assess-your-website#ai-act
      - id: contact
        label: Contact Us
        to: /contact
    sheet:
      label: Example classification
      title: A bought-in tool that ranks job applicants
      items:
        - id: used
          title: Used in
          text: The EU
        - id: role
          title: Your role
          text: Deployer
        - id: class
          title: Class
          text: High-risk
        - id: basis
          title: Basis
          text: Annex III, point 4(a)
        - id: from
          title: Duties from
          text: 2 December 2027
  - type: figures
    id: dates
    title: When It Applies
    text: The duties arrive in stages. These are the dates in the law as it stood on 30 December 2026.
    items:
      - id: bans
        value: 2025
        title: Bans and AI literacy
        text: Since 2 February. Duties for general-purpose models followed on 2 August.
      - id: transparency
        value: 2026
        title: Transparency
        text: Since 2 August, people must be told that they are dealing with AI.
      - id: uses
        value: 2027
        title: High-risk uses
        text: From 2 December, for hiring, credit and the other uses in Annex III.
      - id: products
        value: 2028
        title: High-risk products
        text: From 2 August, for AI in regulated products such as medical devices.
  - type: picture
    id: classes
    title: Purpose Sets the Class
    text: |-
      The same model can draft a newsletter or shortlist applicants. The Act looks at **what the system is for**, and not at your sector or its technology.

      A few practices are prohibited. Listed uses are high-risk, even where a person signs off the result. Chatbots and generated content must be recognisable as such. For the rest, the Act asks only that you support your staff’s AI literacy.
    picture: ai-act-classes.svg
    caption: "From the top: prohibited, high-risk, transparency, minimal. Most duties fall on the second."
  - type: cards
    id: scope
    title: What We Look At
    items:
      - id: class
        title: Role and class
        text: Whether you are the provider or a deployer, and which class holds. Our questions give you a first answer.
        link: /assess-your-website#ai-act
      - id: robustness
        title: Accuracy and security
        text: Article 15 asks a high-risk system to withstand errors and attacks. We put that to the test.
      - id: oversight
        title: Oversight and logs
        text: Whether a person can understand, overrule and stop the system, and whether its logs would show what happened.
  - type: steps
    id: method
    title: How It Runs
    text: Our work is technical evidence for you and your counsel. It is neither legal advice nor a conformity assessment.
    items:
      - id: inventory
        title: List the systems
        text: We record what each one is for, who built it, and where its output is used.
      - id: duties
        title: Test against the duties
        text: Each duty that can be tested gets a test. For the others, we note which document would show that it is met.
      - id: plan
        title: Rank the gaps
        text: You receive each gap with its evidence, in the order in which the duties fall due.
  - type: posts
    id: posts
    title: From Our Insights
  - type: closing
    id: closing
    title: Start with your own answers.
    text: The questions run in your browser, and end with your likely class, duties and dates.
    buttons:
      - id: questions
        label: Answer the questions
        to: /assess-your-website#ai-act
      - id: contact
        label: Contact Us
        to: /contact
