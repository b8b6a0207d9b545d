// What the page is given. Each type mirrors a Java record; this file is for tsc, and in no page.

/** @typedef {'good' | 'bad' | 'unsure' | 'plain'} Tone */
/** @typedef {{file: string, line: number, source: number}} Place */
/** @typedef {{firstLine: number, lines: string[]}} Excerpt */
/** @typedef {{states: number, transitions: number, depth: number, millis: number}} Counters */
/** @typedef {{count: number, stride: number, bands: number[]}} Levels */
/** @typedef {{model: string, files: string[], exhibit: ?ExhibitData}} PageData */
/** @typedef {{check: ?CheckData, warnings: string[], runs: RunData[], sources: Excerpt[][]}} ExhibitData */
/** @typedef {{id: string, text: string, status: string, tone: Tone, details: string[]}} VerdictData */
/** @typedef {{process: string, command: string, place: ?Place, partner: ?LabelData, output: string[]}} LabelData */

/**
 * @typedef {object} CheckData
 * @property {string} headline
 * @property {Tone} tone
 * @property {Counters} counters
 * @property {string[]} search
 * @property {VerdictData[]} verdicts
 * @property {{name: string, place: string, count: number}[]} coverage
 * @property {boolean} idleIsFinal
 * @property {Levels} levels
 * @property {string} levelsNote
 */

/**
 * @typedef {object} StepsData
 * @property {string[]} texts
 * @property {LabelData[]} labels
 * @property {number[]} labelOf
 * @property {number[][]} changesOf
 * @property {number[][]} writesOf
 */

/**
 * @typedef {object} RunData
 * @property {string} title
 * @property {Tone} tone
 * @property {?string} property
 * @property {StepsData} steps
 * @property {?{position: number, steps: number}} gap
 * @property {?number} loopStart
 * @property {{position: number, text: string}[]} remarks
 * @property {string[]} ending
 * @property {?Place} fault
 * @property {?ConversationData} conversation
 */

/**
 * @typedef {object} ConversationData
 * @property {string[]} lanes
 * @property {{text: string, from: number, to: number, isInFlight: boolean}[]} messages
 * @property {TrafficEvent[]} events
 */

/** @typedef {'sent' | 'received' | 'read' | 'lost' | 'duplicated'} TrafficKind */
/** @typedef {{position: number, kind: ?TrafficKind, message: number, lane: number}} TrafficEvent */

/** @typedef {{tone: Tone, text: string}} Note */
/** @typedef {{label: LabelData, changes: string[], isNext: boolean}} StepOption */
/** @typedef {{depth: number, label: ?LabelData, changes: string[], route: number[], notes: Note[], hidden: number}} GraphNode */
/** @typedef {{nodes: GraphNode[], edges: {from: number, to: number, label: LabelData}[]}} Graph */
/** @typedef {{isRunning: boolean, findings: number, counters: Counters, levels: Levels, failure: ?string}} Progress */

/**
 * @typedef {object} TourView
 * @property {number} revision
 * @property {RunData} run
 * @property {Excerpt[][]} sources
 * @property {string[]} starts
 * @property {number} start
 * @property {boolean} hasMoreStarts
 */

/**
 * @typedef {object} Outlook
 * @property {Note[]} notes
 * @property {?number} sameAs
 * @property {boolean} isInsideMove
 * @property {StepOption[]} options
 * @property {number} unlisted
 * @property {Graph} graph
 * @property {Excerpt[][]} sources
 */
