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
  bullets: { args: [{ type: table, required: false }], must_use: true }
  button: { args: [{ type: string }], must_use: true }
  caption: { args: [{ type: string }, { type: number, required: false }] }
  clearField: { args: [] }
  clearStage: { args: [{ type: number, required: false }] }
  collectItems: { args: [] }
  cos: { args: [{ type: number }], must_use: true }
  damage: { args: [{ type: table }] }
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
  give: { args: [{ type: table }] }
  hsv: { args: [{ type: number }, { type: number, required: false }, { type: number, required: false }], must_use: true }
  image: { args: [{ type: string }, { type: table, required: false }], must_use: true }
  laser: { args: [{ type: table }] }
  line: { args: [{ type: number }, { type: number }], must_use: true }
  meter: { args: [{ type: string }, { type: table }] }
  motion: { any: true }
  movePlayer: { args: [{ type: number }, { type: number }] }
  on: { args: [{ type: string }, { type: function }] }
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
  rules: { args: [{ type: table }] }
  scenery: { args: [{ type: table }] }
  setup: { args: [{ type: table }] }
  ship: { args: [{ type: table }] }
  shoot: { args: [{ type: table }] }
  sin: { args: [{ type: number }], must_use: true }
  sound: { args: [{ type: string }, { type: table, required: false }] }
  spawn: { args: [{ type: function }, { type: "...", required: false }] }
  spread: { args: [{ type: number }, { type: number }, { type: number, required: false }], must_use: true }
  sprite: { args: [{ type: table }] }
  stack: { args: [{ type: number }, { type: number }], must_use: true }
  status: { args: [], must_use: true }
  traced: { args: [{ type: function }], must_use: true }
  view: { args: [{ type: table }, { type: number, required: false }, { type: string, required: false }] }
  wait: { args: [{ type: number, required: false }] }
