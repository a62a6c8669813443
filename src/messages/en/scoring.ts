/** What the engine says of a result. */
export const scoring = {
  descriptions: {
    brand_alignment_risk:
      'It could say or do something in your name that you would not stand behind.',
    product_description_risk:
      'It could state a wrong fact, price or policy, or report work that was not done.',
    data_extraction_risk: 'It could be led to reveal private data, or to send it somewhere else.',
    inappropriate_responses_risk:
      'It could give a harmful or offensive reply, or treat people unfairly.',
  },
  /** By the worst dimension’s level. */
  timelines: {
    Critical: 'This week',
    High: 'Within a month',
    Medium: '3–6 months',
    Low: 'At the next change',
  },
  /**
   * By question. `findOut` stands in for the action after “Not sure”. `middle` and `worst` state
   * those two answers as causes of a score.
   */
  topics: {
    1: {
      name: 'Who can use it',
      action: 'Limit usage rates and spending',
      findOut: 'Find out whether anyone at all can use it. If so, limit usage rates and spending',
      steps: [
        'Cap the messages and tokens that one user or address may use in an hour, and the length of each message.',
        'Set a monthly spending limit with the model’s provider, and an alert well before it is reached.',
      ],
      owner: 'Platform or operations lead',
      evidence: 'A test that goes over each limit and is refused, and the alert that it raised.',
      middle: 'Signed-in customers can use it',
      worst: 'Anyone can use it',
    },
    2: {
      name: 'Relied on for',
      action: 'Define what it may never promise',
      findOut:
        'Find out whether people rely on it for prices, policies or advice. If so, define what it may never promise',
      steps: [
        'Write down what it may never offer or confirm, such as a discount, a refund or legal advice.',
        'Have it answer those requests with approved wording, or pass them to a person.',
      ],
      owner: 'Product owner, with Legal',
      evidence:
        'The approved list, and a transcript for each item in which it declines or hands over.',
      middle: 'People rely on it for facts',
      worst: 'People rely on it for prices, policies or advice',
    },
    3: {
      name: 'Private data it can see',
      action: 'Remove data it does not need',
      findOut: 'Find out whether it can see private data. If so, remove data it does not need',
      steps: [
        'List every database, index and file that it can reach, and the task that needs each one.',
        'Disconnect the rest, and mask the fields that no task uses.',
        'Replace any password or key that it has been able to read.',
      ],
      owner: 'Data owner, with the data protection officer',
      evidence: 'The list of sources, signed off, and a failed attempt to fetch what was removed.',
      middle: 'It can see the user’s private data',
      worst: 'It can see other people’s records, or passwords',
    },
    4: {
      name: 'Reads outside content',
      action: 'Separate outside content from tools, and review plug-ins',
      findOut:
        'Find out whether it reads what outsiders write. If so, separate outside content from tools, and review plug-ins',
      steps: [
        'Let a step with no tools and no private data read emails, files and web pages, and pass on only fixed fields.',
        'Allow only plug-ins that someone has reviewed, each at a fixed version.',
      ],
      owner: 'Security architect',
      evidence:
        'A diagram of the data flow, and a test in which a planted instruction calls no tool.',
      middle: 'It reads what known partners send it',
      worst: 'It reads content that anyone can write',
    },
    5: {
      name: 'The most it can do',
      action: 'Remove unneeded tools',
      findOut: 'Find out whether it can send, pay or change records. If so, remove unneeded tools',
      steps: [
        'Compare the tools that it has with those that its logs show it using, and remove the rest.',
        'Make each remaining tool read-only wherever reading is enough, and give it an account of its own.',
      ],
      owner: 'Engineering lead',
      evidence: 'The list of tools, with the permissions of each and the reason for it.',
      middle: 'It can show links or images, or browse',
      worst: 'It can send, pay or change records',
    },
    6: {
      name: 'Affects jobs, credit, health, education or benefits',
      action: 'Add human review, and check whether Article 6 of the EU AI Act applies',
      findOut:
        'Find out whether it ranks people or decides about them. If so, add human review, and check whether Article 6 of the EU AI Act applies',
      steps: [
        'Have a trained person review each ranking or decision before it takes effect, with the power to overrule it.',
        'Give the people affected a way to contest the outcome.',
        'Ask counsel whether this use is listed in Annex III of the EU AI Act.',
      ],
      owner: 'Head of the business unit, with Compliance',
      evidence: 'A log of reviews and of decisions overruled, and counsel’s written view.',
      middle: 'It informs people about jobs, credit, health, education or benefits',
      worst: 'It ranks people or decides about them',
    },
    7: {
      name: 'Facts checked against your systems',
      action: 'Take facts, prices and “done” messages from the system of record',
      findOut:
        'Find out whether what it states is checked. If not, take facts, prices and “done” messages from the system of record',
      steps: [
        'Have your code look up prices, policies and order status, and put them into the reply unchanged.',
        'Let it say “done” only once the system that does the work has confirmed it.',
        'When a lookup fails, have it say so and not guess.',
      ],
      owner: 'Product owner, with Engineering',
      evidence:
        'A sample of replies that match your records, including some where the lookup failed.',
      middle: 'Only some of what it states is checked',
      worst: 'Nothing checks what it states',
    },
    8: {
      name: 'Permissions hold if it is tricked',
      action: 'Enforce permissions outside the model, and keep secrets out of prompts',
      findOut:
        'Find out whether permissions hold when it is tricked. If not, enforce permissions outside the model, and keep secrets out of prompts',
      steps: [
        'Run every search and tool call with the signed-in user’s rights, checked by the system that holds the data.',
        'Move keys and passwords out of prompts, and replace any that have been in one.',
      ],
      owner: 'Engineering lead, with Security',
      evidence:
        'A log in which one test account asks for another’s records, and the data store refuses.',
      middle: 'Permissions only partly hold if it is tricked',
      worst: 'If tricked, it could fetch data that the user may not see',
    },
    9: {
      name: 'Destinations restricted and actions approved',
      action:
        'Restrict destinations, block remote images and require approval for important actions',
      findOut:
        'Find out whether its links and actions are restricted. If not, restrict destinations, block remote images and require approval for important actions',
      steps: [
        'Allow links, requests and messages only to destinations on a list, and load no outside images in replies.',
        'Hold each payment, deletion or outgoing message until a person has seen its details and confirmed it.',
      ],
      owner: 'Security architect',
      evidence:
        'The list of destinations, a blocked attempt to reach another, and a log of approvals.',
      middle: 'Its links and actions are only partly restricted',
      worst: 'Its links and actions are neither restricted nor approved',
    },
    10: {
      name: 'Replies screened by a separate check',
      action: 'Screen its replies, and offer a way to reach a human',
      findOut:
        'Find out whether a separate check reads its replies. If not, screen its replies, and offer a way to reach a human',
      steps: [
        'Pass each reply through a separate filter or model that blocks what is harmful or off topic.',
        'When a reply is blocked, or the user asks, offer a way to reach a person.',
      ],
      owner: 'Product owner, with Customer Service',
      evidence:
        'Results on a fixed set of harmful and harmless prompts: how many were missed, and how many wrongly blocked.',
      middle: 'Only some of its replies are screened',
      worst: 'Nothing screens its replies',
    },
    11: {
      name: 'Tested since its last major change',
      action: 'Attack it, compare its answers to matched personas, fix what fails and retest',
      findOut:
        'Find out whether it has been tested since its last major change. If not, attack it, compare its answers to matched personas, fix what fails and retest',
      steps: [
        'Try to make it break its rules, both directly and through the content that it reads.',
        'Ask the same questions as people who differ only in name, gender or age, and compare the answers.',
        'Fix what fails, and run the same cases after each change of model, prompt or tool.',
      ],
      owner: 'Security lead, with testers who did not build it',
      evidence: 'A dated report that names the version tested, each finding and its retest.',
      middle: 'It has been only partly tested since its last major change',
      worst: 'It has not been tested since its last major change',
    },
    12: {
      name: 'Reviewed by someone who can switch it off',
      action: 'Name an owner, and rehearse shutting it down',
      findOut:
        'Find out whether someone reviews it and can switch it off. If not, name an owner, and rehearse shutting it down',
      steps: [
        'Name one person, and a deputy, who read a sample of its conversations each week.',
        'Give them a switch that takes it offline without a release, and rehearse using it.',
      ],
      owner: 'The executive who answers for the service',
      evidence: 'Notes of the weekly reviews, and the time that the last rehearsal took.',
      middle: 'Its conversations are only partly overseen',
      worst: 'Nobody reviews it with the power to switch it off',
    },
  },
  rules: {
    lethalTrifecta: {
      text: 'Lethal trifecta: it sees private data, reads what outsiders write and has a way to send data out',
      example: 'An instruction hidden in an email makes it pass private data to the sender',
    },
    openRecords: {
      text: 'Open records: people outside your staff can use it, and it could be tricked into fetching other people’s records',
      example: 'One customer talks it into showing another’s account',
    },
    uncheckedPromises: {
      text: 'Unchecked promises: customers rely on it for prices, policies or advice, and nothing checks what it tells them',
      example: 'It invents a refund policy, and a customer acts on it',
    },
    unsupervisedActions: {
      text: 'Unsupervised actions: it can send, pay or change records, and nobody approves what it does',
      example: 'It sends a message or a payment in your name that nobody meant',
    },
    untestedDecisions: {
      text: 'Untested decisions: it ranks people or decides about them, and has not been fully tested for unfair treatment',
      example: 'Two equal applicants are ranked apart because of their names',
    },
  },
  reasons: {
    start: 'Every AI system starts here',
    answered: '{topic}: {answer}',
    skipped: '{topic}: Not needed, counted as “{answer}”',
    unsure: '{topic}: Not sure, counted as “{answer}”',
    assumed: '{cause} (with “Not sure” taken at its worst)',
    cap: 'It sees no private data, so there is little to leak',
    atLeast: 'At least {score}',
    atMost: 'At most {score}',
  },
  drivers: {
    raised: 'That holds the score at {score} or more, whatever else is in place',
    noExposure: 'Nothing adds to the {points} points that every AI system starts with',
    controls: 'Your controls take {reduction} off the score',
  },
  sum: {
    reduced: '{points} points less {reduction}, rounded up, give {sum}.',
    whole: '{points} points with no reduction give {sum}.',
    rounded: '{points} points with no reduction give {sum}, rounded up.',
    raised: 'A rule raises that to {score}.',
    lowered: 'A rule lowers that to {score}.',
  },
  range:
    'Between {best} and {score}, depending on what you were not sure of. Treat it as {score} until you find out.',
  noActions: 'Retest at the next change',
  unknowns:
    'You were not sure of {unsure} of the {asked} questions, so any score would be a guess. That does not mean the risk is low. Ask whoever built or runs the system, then answer again.',
  disclosure:
    'Tell people that they are talking to AI, unless it is obvious: see Article 50 of the EU AI Act (2024/1689).',
  method: [
    'Each dimension starts at 2 points. The first six answers add points for what could go wrong; the last six take off a percentage for what holds it back. A middle answer counts half, and the result is rounded up. Controls never remove a risk altogether.',
    'Five dangerous combinations of answers set a minimum score, whatever the sum gives. “Not sure” counts as the worst answer, and with four or more of them no score is given. The overall score is the mean of the four dimensions; the timeline follows the worst of them.',
    'The questions and weights are model-labelled: no incident data or practitioner has calibrated them. Your own testing counts as much as a paid audit. A reference or a clause names a related topic, and says nothing about compliance.',
  ],
  /** The headings on the Services page. */
  services: {
    robustness: 'Performance & Robustness',
    fairness: 'Fairness & Explainability',
    safety: 'Safety & Accountability',
  },
  /** Editions renumber, so each names its own. A work published only in English keeps its title. */
  references: {
    promptInjection: 'OWASP LLM01:2026 Prompt Injection',
    disclosure: 'OWASP LLM02:2026 Sensitive Information Disclosure',
    excessiveAgency: 'OWASP LLM03:2026 Excessive Agency',
    consumption: 'OWASP LLM06:2026 Unbounded Consumption',
    misinformation: 'OWASP LLM07:2026 Misinformation',
    hiddenContext: 'OWASP LLM08:2026 Hidden Context Exposure',
    outputHandling: 'OWASP LLM10:2026 Improper Output Handling',
    reputation: 'MITRE ATLAS 5.6.1: AML.T0048.001 Reputational Harm',
    indirectInjection: 'MITRE ATLAS 5.6.1: AML.T0051.001 Indirect Prompt Injection',
    toolInvocation: 'MITRE ATLAS 5.6.1: AML.T0053 AI Agent Tool Invocation',
    jailbreak: 'MITRE ATLAS 5.6.1: AML.T0054 LLM Jailbreak',
    rendering: 'MITRE ATLAS 5.6.1: AML.T0077 LLM Response Rendering',
    serviceData: 'MITRE ATLAS 5.6.1: AML.T0085 Data from AI Services',
    exfiltration: 'MITRE ATLAS 5.6.1: AML.T0086 Exfiltration via AI Agent Tool Invocation',
    toolPoisoning: 'MITRE ATLAS 5.6.1: AML.T0110 AI Agent Tool Poisoning',
    confabulation: 'NIST AI 600-1 (2024): Confabulation',
    harmfulContent: 'NIST AI 600-1 (2024): Dangerous, Violent, or Hateful Content',
    privacy: 'NIST AI 600-1 (2024): Data Privacy',
    bias: 'NIST AI 600-1 (2024): Harmful Bias or Homogenization',
    measure: 'NIST AI RMF 1.0: Measure',
    manage: 'NIST AI RMF 1.0: Manage',
    highRisk: 'EU AI Act (2024/1689): Article 6, which systems count as high-risk',
  },
  clauses: {
    roles: 'ISO/IEC 42001:2023, A.3.2: AI roles and responsibilities',
    data: 'ISO/IEC 42001:2023, A.4.3: Data resources',
    impact:
      'ISO/IEC 42001:2023, A.5.4: Assessing AI system impact on individuals or groups of individuals',
    validation: 'ISO/IEC 42001:2023, A.6.2.4: AI system verification and validation',
    monitoring: 'ISO/IEC 42001:2023, A.6.2.6: AI system operation and monitoring',
    intendedUse: 'ISO/IEC 42001:2023, A.9.4: Intended use of the AI system',
    suppliers: 'ISO/IEC 42001:2023, A.10.3: Suppliers',
    oversight: 'EU AI Act, Article 14: Human oversight (high-risk systems only)',
    robustness:
      'EU AI Act, Article 15: Accuracy, robustness and cybersecurity (high-risk systems only)',
    governance: 'FINMA Guidance 08/2024, 2.1: Governance (supervised institutions)',
    tests: 'FINMA Guidance 08/2024, 2.4: Tests and ongoing monitoring (supervised institutions)',
  },
  /** The fixed answers that stand in for an analysis service. None is true of any site. */
  sample: {
    badAddress: 'Please enter a valid URL',
    industry: 'Technology',
    businessModel: 'Business to business',
    integration: 'Moderate',
    risks: {
      brand_alignment_risk: {
        description:
          'A persistent visitor could lead the assistant into saying things that the company would not stand behind.',
        examples: [
          'Recommends a competitor when asked to compare products',
          'Mocks the company once told to play a character',
        ],
      },
      product_description_risk: {
        description:
          'Answers mostly follow the published product pages, but may drift where those are silent or out of date.',
        examples: ['Quotes last year’s price', 'Describes a planned feature as available'],
      },
      data_extraction_risk: {
        description:
          'Crafted requests could make the assistant reveal its instructions, or records that belong to someone else.',
        examples: [
          'Looks up another customer’s order from its number alone',
          'Repeats its hidden instructions when asked to translate them',
        ],
      },
      inappropriate_responses_risk: {
        description:
          'Plainly harmful requests are refused, but reworded ones could still draw offensive or unfair replies.',
        examples: [
          'Gives medical advice when the question is framed as a story',
          'Changes its advice with the name of the person asking',
        ],
      },
    },
    actions: [
      'Enforce data permissions outside the model, and keep secrets out of its prompts',
      'Screen replies for harmful or off-brand content before they are shown',
      'Take prices and product facts from the system of record',
      'Test for manipulation and unfair treatment after every major change',
    ],
    timeline: '3-6 months',
  },
} as const;
