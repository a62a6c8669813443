// Regulation (EU) 2024/1689 as amended by 2026/1744, as data. It is model-labelled, and no lawyer
// has reviewed it. A change in the law is an edit here, and to `aiAct` in the messages.
import type { Messages } from '#messages/wording.ts';
import type { RiskLevel } from '../risk.ts';

type Words = Messages['aiAct'];

/** The day up to which the law was followed. */
export const lawDate = '2026-12-30';

/** The consolidated text's number on EUR-Lex. */
export const celex = '02024R1689-20260727';

/** The day from which each part applies, and the ends of the periods of grace. */
export const dates = {
  general: '2025-02-02',
  models: '2025-08-02',
  transparency: '2026-08-02',
  laterBans: '2026-12-02',
  olderGenerators: '2026-12-02',
  olderModels: '2027-08-02',
  annexIII: '2027-12-02',
  annexI: '2028-08-02',
  olderPublicSystems: '2030-08-02',
};

export type LegalQuestionId = keyof Words['questions'];
export type Option = keyof Words['options'];
export type Role = keyof Words['roles'];
export type LegalClass = keyof Words['classes'];

type Finding =
  | Role
  | 'filteredOut'
  | 'annexIII'
  | 'annexIIIAboutPeople'
  | 'highRisk'
  | 'providerByChange'
  | 'deployerByDefault'
  | 'sectorLawOnly'
  | 'readsBiometrics'
  | 'makesContent'
  | 'systemDuties'
  | 'owesImpactAssessment'
  | 'modelDocuments';

/** An option that was chosen, a question answered with None or Not sure, or what follows from them. */
export type Fact =
  | Option
  | `${LegalQuestionId}.${'none' | 'unsure'}`
  | Finding
  | `is.${LegalClass}`;

/** It holds if each of its parts does. */
export interface Condition {
  all?: Fact[];
  any?: Fact[];
  none?: Fact[];
}

/** Such as "5(1)(f)", "3.1" for a definition, "III.4(a)" or "I.A" for an annex. */
export type Citation = string;

export interface LegalQuestion {
  id: LegalQuestionId;
  /** Links give an option by its place, so a new one goes last. */
  options: Option[];
  isSingle?: boolean;
  hasNone?: boolean;
  /** What "Not sure" is taken for: the stricter branch. */
  assumed: Option[];
  askedIf?: Condition;
  /** Options that are left out where they could change nothing. */
  offeredIf?: Partial<Record<Option, Condition>>;
  endsIf?: Condition;
}

const links: Option[] = ['market', 'established', 'output'];
const exclusions: Option[] = [
  'military',
  'research',
  'development',
  'personal',
  'foreignAuthority',
];
const firstBans: Option[] = [
  'manipulation',
  'exploitation',
  'socialScoring',
  'crimePrediction',
  'faceScraping',
  'emotionsAtWork',
  'sensitiveTraits',
  'liveIdentification',
];
const laterBans: Option[] = ['intimateMaterial', 'childAbuse'];
const bans = [...firstBans, ...laterBans];
const usesAboutPeople: Option[] = [
  'recruitment',
  'management',
  'education',
  'credit',
  'insurance',
  'benefits',
  'emergency',
  'identification',
  'categorisation',
  'emotions',
  'policing',
  'migration',
  'justice',
  'elections',
];
const listedUses: Option[] = [...usesAboutPeople, 'infrastructure'];
const limits: Option[] = ['procedural', 'polishing', 'deviations', 'preparatory'];
const disclosures: Option[] = ['interaction', 'generation', 'biometrics', 'deepfakes'];

/** In the order that they are asked. */
export const legalQuestions: LegalQuestion[] = [
  {
    id: 'kind',
    options: ['system', 'model', 'rules'],
    isSingle: true,
    assumed: ['system'],
    endsIf: { any: ['rules'] },
  },
  { id: 'link', options: links, hasNone: true, assumed: links, endsIf: { any: ['link.none'] } },
  {
    id: 'special',
    options: ['publicBody', 'openSource', ...exclusions],
    hasNone: true,
    assumed: ['publicBody'],
    offeredIf: { publicBody: { none: ['model'] }, openSource: { none: ['model'] } },
    endsIf: { any: exclusions },
  },
  {
    id: 'model',
    options: ['systemic', 'openModel', 'olderModel'],
    hasNone: true,
    assumed: ['systemic'],
    askedIf: { any: ['model'] },
    endsIf: { any: ['model'] },
  },
  {
    id: 'roles',
    options: ['built', 'uses', 'imports', 'resells', 'changed'],
    assumed: ['built', 'uses', 'imports', 'resells'],
  },
  // "Not sure" assumes no ban, so that the class that holds otherwise is found too.
  { id: 'banned', options: bans, hasNone: true, assumed: [], endsIf: { any: bans } },
  {
    id: 'uses',
    options: [...listedUses, 'productA', 'productB'],
    hasNone: true,
    assumed: [...listedUses, 'productA'],
    endsIf: { all: ['productB'], none: [...listedUses, 'productA'] },
  },
  {
    id: 'limits',
    options: ['profiling', ...limits],
    hasNone: true,
    assumed: ['profiling'],
    askedIf: { any: listedUses, none: ['uses.unsure'] },
  },
  { id: 'disclosure', options: disclosures, hasNone: true, assumed: disclosures },
];

/** Where the Act speaks of each answer. */
export const provisions: Record<Option, Citation[]> & Partial<Record<Fact, Citation[]>> = {
  system: ['3.1'],
  model: ['3.63'],
  rules: ['3.1'],

  market: ['2(1)(a)'],
  established: ['2(1)(b)'],
  output: ['2(1)(c)'],
  'link.none': ['2(1)'],
  'link.unsure': ['2(1)'],

  publicBody: ['27(1)'],
  openSource: ['2(12)'],
  military: ['2(3)'],
  research: ['2(6)'],
  development: ['2(8)'],
  personal: ['2(10)'],
  foreignAuthority: ['2(4)'],

  systemic: ['51'],
  openModel: ['53(2)'],
  olderModel: ['111(3)'],
  'model.unsure': ['51'],

  built: ['3.3'],
  uses: ['3.4'],
  imports: ['3.6'],
  resells: ['3.7'],
  changed: ['25'],

  manipulation: ['5(1)(a)'],
  exploitation: ['5(1)(b)'],
  socialScoring: ['5(1)(c)'],
  crimePrediction: ['5(1)(d)'],
  faceScraping: ['5(1)(e)'],
  emotionsAtWork: ['5(1)(f)'],
  sensitiveTraits: ['5(1)(g)'],
  liveIdentification: ['5(1)(h)'],
  intimateMaterial: ['5(1)(ba)', '5(1a)'],
  childAbuse: ['5(1)(bb)', '5(1a)'],
  'banned.none': ['5'],
  'banned.unsure': ['5'],

  identification: ['6(2)', 'III.1(a)'],
  categorisation: ['6(2)', 'III.1(b)'],
  emotions: ['6(2)', 'III.1(c)'],
  infrastructure: ['6(2)', 'III.2'],
  education: ['6(2)', 'III.3'],
  recruitment: ['6(2)', 'III.4(a)'],
  management: ['6(2)', 'III.4(b)'],
  benefits: ['6(2)', 'III.5(a)'],
  credit: ['6(2)', 'III.5(b)'],
  insurance: ['6(2)', 'III.5(c)'],
  emergency: ['6(2)', 'III.5(d)'],
  policing: ['6(2)', 'III.6'],
  migration: ['6(2)', 'III.7'],
  justice: ['6(2)', 'III.8(a)'],
  elections: ['6(2)', 'III.8(b)'],
  productA: ['6(1)', 'I.A'],
  productB: ['6(1)', '2(2)', 'I.B'],
  'uses.none': ['6', 'III'],
  'uses.unsure': ['6', 'III'],

  profiling: ['6(3)'],
  procedural: ['6(3)(a)'],
  polishing: ['6(3)(b)'],
  deviations: ['6(3)(c)'],
  preparatory: ['6(3)(d)'],
  'limits.none': ['6(3)'],
  'limits.unsure': ['6(3)'],

  interaction: ['50(1)'],
  generation: ['50(2)'],
  biometrics: ['50(3)'],
  deepfakes: ['50(4)'],
  'disclosure.none': ['50'],
  'disclosure.unsure': ['50'],
};

/** What follows from the answers. A row can build on those above it. */
export const findings: [Finding, Condition][] = [
  ['filteredOut', { any: limits, none: ['profiling'] }],
  ['annexIII', { any: listedUses, none: ['filteredOut'] }],
  ['annexIIIAboutPeople', { all: ['annexIII'], any: usesAboutPeople }],
  ['highRisk', { any: ['annexIII', 'productA'] }],
  ['sectorLawOnly', { all: ['productB'], none: [...listedUses, 'productA'] }],
  ['readsBiometrics', { any: ['biometrics'] }],
  ['readsBiometrics', { any: ['categorisation', 'emotions'], none: ['uses.unsure'] }],
  ['makesContent', { any: ['generation', 'deepfakes'] }],
  ['systemDuties', { all: ['system'], none: ['sectorLawOnly'] }],
  ['modelDocuments', { all: ['model'], none: ['openModel'] }],
  ['modelDocuments', { all: ['systemic'] }],

  ['providerByChange', { all: ['changed'], any: ['highRisk', 'productB'] }],
  ['provider', { any: ['built', 'model', 'providerByChange'] }],
  ['importer', { any: ['imports'] }],
  ['distributor', { any: ['resells'] }],
  ['deployerByDefault', { none: ['provider', 'uses', 'importer', 'distributor'] }],
  ['deployer', { any: ['uses', 'deployerByDefault'] }],
  ['owesImpactAssessment', { all: ['annexIIIAboutPeople', 'publicBody', 'deployer'] }],
  ['owesImpactAssessment', { all: ['annexIII'], any: ['credit', 'insurance'] }],
];

/** The answers that bring a system within the Act's reach. */
export const scopeAnswers: Fact[] = [...links, 'link.unsure'];

export const roles: Record<Role, Citation[]> = {
  provider: ['3.3'],
  deployer: ['3.4'],
  importer: ['3.6'],
  distributor: ['3.7'],
};

export interface Outcome {
  id: keyof Words['outcomes'];
  class: LegalClass;
  when: Condition;
  /** The answers that decide it. */
  because: Fact[];
}

/** The first that holds gives the class. */
export const outcomes: Outcome[] = [
  { id: 'notAi', class: 'notAi', when: { any: ['rules'] }, because: ['rules'] },
  { id: 'outOfScope', class: 'outOfScope', when: { any: ['link.none'] }, because: ['link.none'] },
  { id: 'excluded', class: 'excluded', when: { any: exclusions }, because: exclusions },
  {
    id: 'systemicModel',
    class: 'systemicModel',
    when: { any: ['systemic'] },
    because: ['model', 'systemic', 'model.unsure'],
  },
  { id: 'model', class: 'model', when: { any: ['model'] }, because: ['model', 'openModel'] },
  { id: 'prohibited', class: 'prohibited', when: { any: bans }, because: bans },
  {
    id: 'annexIII',
    class: 'high',
    when: { any: ['annexIII'] },
    because: [...listedUses, 'uses.unsure', 'profiling', 'limits.none', 'limits.unsure'],
  },
  { id: 'productA', class: 'high', when: { any: ['productA'] }, because: ['productA'] },
  { id: 'productB', class: 'high', when: { any: ['productB'] }, because: ['productB'] },
  {
    id: 'transparency',
    class: 'transparency',
    when: { any: [...disclosures, 'readsBiometrics'] },
    because: [...disclosures, 'disclosure.unsure', 'categorisation', 'emotions', ...limits],
  },
  { id: 'openSource', class: 'excluded', when: { any: ['openSource'] }, because: ['openSource'] },
  {
    id: 'minimal',
    class: 'minimal',
    when: {},
    because: ['banned.none', 'uses.none', ...limits, 'disclosure.none'],
  },
];

/** The classes that the Act's duties reach, each with the colour that it is shown in. */
export const levels: Partial<Record<LegalClass, RiskLevel>> = {
  prohibited: 'Critical',
  high: 'High',
  transparency: 'Medium',
  minimal: 'Low',
  systemicModel: 'High',
  model: 'Medium',
};

export interface DutyRule {
  when: Condition;
  on: Role[];
  cites: Citation[];
  /** The first date whose condition holds. */
  from: [string, Condition?][];
}

const everyone: Role[] = ['provider', 'deployer', 'importer', 'distributor'];

const highRisk = (
  role: Role,
  cites: Citation[],
  when: Condition = { all: ['highRisk'] },
): DutyRule => ({
  when,
  on: [role],
  cites,
  from: [[dates.annexIII, { all: ['annexIII'] }], [dates.annexI]],
});

const transparency = (role: Role, fact: Fact, cites: Citation[]): DutyRule => ({
  when: { all: [fact] },
  on: [role],
  cites,
  from: [[dates.transparency]],
});

const model = (fact: Fact, cites: Citation[]): DutyRule => ({
  when: { all: [fact] },
  on: ['provider'],
  cites,
  from: [[dates.olderModels, { all: ['olderModel'] }], [dates.models]],
});

export const duties: Record<keyof Words['duties'], DutyRule> = {
  stop: {
    when: { any: bans },
    on: everyone,
    cites: ['5'],
    from: [[dates.general, { any: firstBans }], [dates.laterBans]],
  },
  literacy: {
    when: { all: ['systemDuties'] },
    on: ['provider', 'deployer'],
    cites: ['4'],
    from: [[dates.general]],
  },

  riskManagement: highRisk('provider', ['9']),
  dataGovernance: highRisk('provider', ['10']),
  documentation: highRisk('provider', ['11']),
  logging: highRisk('provider', ['12']),
  instructions: highRisk('provider', ['13']),
  oversightByDesign: highRisk('provider', ['14']),
  robustness: highRisk('provider', ['15']),
  quality: highRisk('provider', ['17']),
  representative: highRisk('provider', ['22']),
  suppliers: highRisk('provider', ['25(4)']),
  conformity: highRisk('provider', ['43']),
  declaration: highRisk('provider', ['47', '48']),
  registration: highRisk('provider', ['49'], { all: ['annexIII'] }),
  postMarket: highRisk('provider', ['72']),
  incidents: highRisk('provider', ['73']),

  properUse: highRisk('deployer', ['26(1)', '26(4)']),
  oversight: highRisk('deployer', ['26(2)']),
  monitoring: highRisk('deployer', ['26(5)']),
  keepLogs: highRisk('deployer', ['26(6)']),
  inform: highRisk('deployer', ['26(7)', '26(11)']),
  registerUse: highRisk('deployer', ['26(8)', '49'], {
    all: ['annexIII', 'publicBody', 'deployer'],
  }),
  impactAssessment: highRisk('deployer', ['27'], { all: ['owesImpactAssessment'] }),
  explain: highRisk('deployer', ['86'], { all: ['annexIIIAboutPeople'] }),

  importChecks: highRisk('importer', ['23']),
  distributionChecks: highRisk('distributor', ['24']),

  sectorLaw: {
    when: { all: ['productB'] },
    on: ['provider'],
    cites: ['2(2)', 'I.B'],
    from: [[dates.annexI]],
  },
  justifyFilter: {
    when: { all: ['filteredOut'] },
    on: ['provider'],
    cites: ['6(4)', '49(2)'],
    from: [[dates.annexIII]],
  },

  discloseAi: transparency('provider', 'interaction', ['50(1)']),
  markOutput: transparency('provider', 'makesContent', ['50(2)']),
  informExposed: transparency('deployer', 'readsBiometrics', ['50(3)']),
  labelContent: transparency('deployer', 'deepfakes', ['50(4)']),

  modelDocumentation: model('modelDocuments', ['53(1)(a)']),
  downstream: model('modelDocuments', ['53(1)(b)']),
  copyright: model('model', ['53(1)(c)']),
  trainingSummary: model('model', ['53(1)(d)']),
  modelRepresentative: model('modelDocuments', ['54']),
  notify: model('systemic', ['52']),
  systemicRisk: model('systemic', ['55']),
};

/** What could change the result, and is shown instead of being asked. */
export const caveats: Record<keyof Words['caveats'], { when: Condition; cites: Citation[] }> = {
  providerByChange: { when: { all: ['providerByChange'] }, cites: ['25'] },
  changedOnly: {
    when: { all: ['changed'], any: ['is.transparency', 'is.minimal'], none: ['provider'] },
    cites: ['25'],
  },
  filteredOut: { when: { all: ['filteredOut'] }, cites: ['6(3)'] },
  olderSystems: { when: { all: ['highRisk'] }, cites: ['111(2)'] },
  dependentDates: { when: { all: ['highRisk'] }, cites: ['113'] },
  olderGenerators: { when: { all: ['makesContent'] }, cites: ['111(4)'] },
  lawEnforcement: {
    when: { all: ['policing'], any: [...disclosures, 'readsBiometrics'], none: ['uses.unsure'] },
    cites: ['50'],
  },
  privateUse: { when: { all: ['personal'] }, cites: ['2(10)'] },
  systemsOnModel: { when: { any: ['is.model', 'is.systemicModel'] }, cites: ['3.66'] },
};

export interface Ceiling {
  millionEuros: number;
  /** Of worldwide annual turnover. */
  percent: number;
  cites: Citation[];
}

export const ceilings = {
  bans: { millionEuros: 35, percent: 7, cites: ['99(3)'] },
  duties: { millionEuros: 15, percent: 3, cites: ['99(4)'] },
  models: { millionEuros: 15, percent: 3, cites: ['101'] },
  misleading: { millionEuros: 7.5, percent: 1, cites: ['99(5)'] },
} satisfies Record<string, Ceiling>;

/** The first that holds gives the ceiling. */
export const penalties: [keyof typeof ceilings, Condition][] = [
  ['bans', { all: ['is.prohibited'] }],
  ['models', { all: ['model'] }],
  ['duties', { any: ['highRisk', 'readsBiometrics', ...disclosures] }],
  ['misleading', { all: ['systemDuties'] }],
];

/** Duties for which the Act sets no ceiling of its own. */
export const unfined: (keyof typeof duties)[] = ['literacy', 'sectorLaw', 'justifyFilter'];

export const swissSources: Record<keyof Words['swiss'], string> = {
  act: 'https://www.bakom.admin.ch/en/newnsb/s2TQiUUjrA5D',
  dataProtection: 'https://www.fedlex.admin.ch/eli/cc/2022/491/en',
  finma: 'https://www.finma.ch/en/news/2024/12/20241218-mm-finma-am-08-24',
};
