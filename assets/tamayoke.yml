# The pattern API as a standard library for selene. Exact types are in tamayoke.d.luau.
---
base: luau
globals:
  angleToPlayer: { args: [{ type: number, required: false }, { type: number, required: false }], must_use: true }
  atan2: { args: [{ type: number }, { type: number }], must_use: true }
  beam: { args: [{ type: table }] }
  beginStage: { args: [{ type: table }] }
  boss: { args: [{ type: table }, { type: function, required: false }] }
  bulletCount: { args: [], must_use: true }
  bulletml: { args: [{ type: string }, { type: table, required: false }] }
  caption: { args: [{ type: string }, { type: number, required: false }] }
  clearField: { args: [] }
  clearStage: { args: [{ type: number, required: false }] }
  collectItems: { args: [] }
  cos: { args: [{ type: number }], must_use: true }
  dropItems: { args: [{ type: table }] }
  during: { args: [{ type: number }, { type: function }] }
  enemy: { args: [{ type: table }, { type: function, required: false }] }
  enemyCount: { args: [], must_use: true }
  erase: { args: [{ type: table, required: false }] }
  every: { args: [{ type: number }, { type: function }] }
  fan: { args: [{ type: number }, { type: number }], must_use: true }
  field: { args: [], must_use: true }
  fire: { args: [{ type: table }] }
  firework: { args: [{ type: table }] }
  frame: { args: [], must_use: true }
  hsv: { args: [{ type: number }, { type: number, required: false }, { type: number, required: false }], must_use: true }
  image: { args: [{ type: string }, { type: table, required: false }], must_use: true }
  laser: { args: [{ type: table }] }
  line: { args: [{ type: number }, { type: number }], must_use: true }
  motion: { any: true }
  paddle: { args: [{ type: table }] }
  param: { args: [{ type: string }, { type: any }, { type: table, required: false }], must_use: true }
  phase: { args: [{ type: any }, { type: table }, { type: function }] }
  player: { args: [], must_use: true }
  polygon: { args: [{ type: number }, { type: number }], must_use: true }
  proceedTo: { args: [{ type: string }, { type: any, required: false }] }
  random: { args: [{ type: number }, { type: number }], must_use: true }
  rank: { property: read-only }
  ranked: { args: [{ type: number }, { type: "..." }], must_use: true }
  require: { args: [{ type: string }] }
  ring: { args: [{ type: number }, { type: number, required: false }], must_use: true }
  rose: { args: [{ type: number }, { type: number }, { type: number, required: false }], must_use: true }
  scenery: { args: [{ type: table }] }
  setup: { args: [{ type: table }] }
  ship: { args: [{ type: table }] }
  sin: { args: [{ type: number }], must_use: true }
  spawn: { args: [{ type: function }, { type: "...", required: false }] }
  spread: { args: [{ type: number }, { type: number }, { type: number, required: false }], must_use: true }
  stack: { args: [{ type: number }, { type: number }], must_use: true }
  status: { args: [], must_use: true }
  wait: { args: [{ type: number, required: false }] }
