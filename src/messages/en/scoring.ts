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
  /** By question. `findOut` stands in for the action after “Not sure”. */
  topics: {
    1: {
      name: 'Who can use it',
      action: 'Limit usage rates and spending',
      findOut: 'Find out whether anyone at all can use it. If so, limit usage rates and spending',
    },
    2: {
      name: 'Relied on for',
      action: 'Define what it may never promise',
      findOut:
        'Find out whether people rely on it for prices, policies or advice. If so, define what it may never promise',
    },
    3: {
      name: 'Private data it can see',
      action: 'Remove data it does not need',
      findOut: 'Find out whether it can see private data. If so, remove data it does not need',
    },
    4: {
      name: 'Reads outside content',
      action: 'Separate outside content from tools, and review plug-ins',
      findOut:
        'Find out whether it reads what outsiders write. If so, separate outside content from tools, and review plug-ins',
    },
    5: {
      name: 'The most it can do',
      action: 'Remove unneeded tools',
      findOut: 'Find out whether it can send, pay or change records. If so, remove unneeded tools',
    },
    6: {
      name: 'Affects jobs, credit, health, education or benefits',
      action: 'Add human review, and check whether Article 6 of the EU AI Act applies',
      findOut:
        'Find out whether it ranks people or decides about them. If so, add human review, and check whether Article 6 of the EU AI Act applies',
    },
    7: {
      name: 'Facts checked against your systems',
      action: 'Take facts, prices and “done” messages from the system of record',
      findOut:
        'Find out whether what it states is checked. If not, take facts, prices and “done” messages from the system of record',
    },
    8: {
      name: 'Permissions hold if it is tricked',
      action: 'Enforce permissions outside the model, and keep secrets out of prompts',
      findOut:
        'Find out whether permissions hold when it is tricked. If not, enforce permissions outside the model, and keep secrets out of prompts',
    },
    9: {
      name: 'Destinations restricted and actions approved',
      action:
        'Restrict destinations, block remote images and require approval for important actions',
      findOut:
        'Find out whether its links and actions are restricted. If not, restrict destinations, block remote images and require approval for important actions',
    },
    10: {
      name: 'Replies screened by a separate check',
      action: 'Screen its replies, and offer a way to reach a human',
      findOut:
        'Find out whether a separate check reads its replies. If not, screen its replies, and offer a way to reach a human',
    },
    11: {
      name: 'Tested since its last major change',
      action: 'Attack it, compare its answers to matched personas, fix what fails and retest',
      findOut:
        'Find out whether it has been tested since its last major change. If not, attack it, compare its answers to matched personas, fix what fails and retest',
    },
    12: {
      name: 'Reviewed by someone who can switch it off',
      action: 'Name an owner, and rehearse shutting it down',
      findOut:
        'Find out whether someone reviews it and can switch it off. If not, name an owner, and rehearse shutting it down',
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
    unsureRule: '{rule} (with “Not sure” taken at its worst)',
    cap: 'It sees no private data, so there is little to leak',
    atLeast: 'At least {score}',
    atMost: 'At most {score}',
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
  change: '{dimension} {from} to {to}',
  noChange: 'No change on its own',
  noActions: 'Retest at the next change',
  unknowns:
    'You were not sure of {unsure} of the {asked} questions, so any score would be a guess. That does not mean the risk is low. Ask whoever built or runs the system, then answer again.',
  disclosure:
    'Tell people that they are talking to AI, unless it is obvious: see Article 50 of the EU AI Act (2024/1689).',
  method: [
    'Each dimension starts at 2 points. The first six answers add points for what could go wrong; the last six take off a percentage for what holds it back. A middle answer counts half, and the result is rounded up. Controls never remove a risk altogether.',
    'Five dangerous combinations of answers set a minimum score, whatever the sum gives. “Not sure” counts as the worst answer, and with four or more of them no score is given. The overall score is the mean of the four dimensions; the timeline follows the worst of them.',
    'The questions and weights are model-labelled: no incident data or practitioner has calibrated them. Your own testing counts as much as a paid audit. A reference names a related topic, and says nothing about compliance.',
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
