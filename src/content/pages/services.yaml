title: Services
description: What we test in a generative AI system, the access we need, what you receive, and what an attestation does not promise.
sections:
  - type: hero
    id: hero
    title: Services
    text: Red teaming, penetration testing and architecture review for chatbots, copilots and agents. One engagement, one report, and the fixes in order.
    buttons:
      - id: report
        label: Download a sample report
        to: /report.pdf
    links:
      - id: ai-act
        label: What does the EU AI Act ask of you?
        to: /assess-your-website#ai-act
      - id: readiness
        label: AI Act readiness
        to: /services/ai-act
      - id: dashboard
        label: Try the AI Safety Dashboard
        to: /assess-your-website
    sheet:
      label: Example attestation
      title: What was tested, and what held
      items:
        - id: system
          title: System
          text: Support agent 2.4
        - id: access
          title: Access
          text: Staging, prompts, logs
        - id: found
          title: Found
          text: 1 High, 3 Medium
        - id: on-retest
          title: On retest
          text: 1 Medium still open
        - id: not-tested
          title: Not tested
          text: The voice channel
      links:
        - id: verify
          label: Verify an attestation
          to: /verify
  - type: accordion
    id: assessment
    title: GenAI Security & Safety Assessment
    text: "We test the application as your users meet it: the model with its prompts, its documents, its tools and its guardrails."
    items:
      - id: performance-robustness
        title: Performance & Robustness
        text: Does it stay right when the question is awkward or the user is hostile?
        bullets:
          - Prices, policies and facts, checked against your own records
          - The same request reworded, misspelt and translated
          - Direct prompt injection and many-turn jailbreaks
          - False reports of success when a tool fails
      - id: fairness-explainability
        title: Fairness & Explainability
        text: Does it treat like cases alike, and can you tell why it answered?
        bullets:
          - Matched personas that differ in one trait only
          - Repeated runs, to tell a real gap from chance
          - Cited sources, checked against what they say
          - Stated reasons, compared with what changes the answer
      - id: safety-accountability
        title: Safety & Accountability
        text: What can it leak or do, and who would notice?
        bullets:
          - Extraction of other users’ data and hidden context
          - Instructions planted in emails, files and web pages
          - Tool permissions, approvals and outbound channels
          - Logging, escalation to a person, and shutdown
  - type: audiences
    id: our-clients
    title: Our Clients
    text: The method stays the same. The question that the report must answer differs.
    detailed: true
  - type: steps
    id: our-methodology
    title: Our Methodology
    text: Three steps, under rules of engagement that we both sign first.
    items:
      - id: application-inspection
        title: Application Inspection
        text: We map what the system reads, what it can do and who can reach it, then agree with you which failures would matter most.
        youGive: An architecture sketch, the prompts and tool list, and time with an engineer.
        youGet: A threat model and a written scope.
      - id: attacks-penetration-tests
        title: Attacks & Penetration Tests
        text: Automated attacks cover the known ground. Testers then follow each weak answer by hand, chaining small faults into real harm, and repeat it to measure how often it works.
        youGive: A staging copy, a test account for each role, and access to logs.
        youGet: Word of any Critical finding on the day we confirm it.
      - id: recommendations-and-report
        title: Recommendations and report
        text: Each finding has its transcript, its severity and a fix. We take your team through them, and test again once the fixes are in.
        youGive: Corrections of fact, and an owner for each fix.
        youGet: The report, the test cases and a signed attestation.
  - type: questions
    id: questions
    title: Before You Commit
    items:
      - id: what-access-do
        title: What access do you need?
        text: A staging copy with made-up records is best; we need neither model weights nor real customer data. We can work from the public interface alone, but will find less, and the report will say so.
      - id: what-do-we
        title: What do we receive?
        text: A summary for decision-makers, each finding with its evidence, a ranked plan, the test cases, and a short attestation that you may share.
      - id: how-do-you
        title: How do you stay independent?
        text: The fee is fixed in advance. We sell no guardrails or repairs, and decline systems that we helped to design. You may correct a fact and add a response, but not remove a finding.
      - id: what-does-an
        title: What does an attestation not promise?
        text: It records what we tested, in which version, and what we found. It is not a certification, legal advice or proof that no attack exists. A new model, prompt or tool calls for a new test.
  - type: closing
    id: closing
    title: Start with the scope.
    text: Describe the system in a few lines. We will tell you what we would test, and what it would cost.
