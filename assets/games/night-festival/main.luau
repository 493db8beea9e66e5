--!strict
-- The whole game: every stage in order, and the ending.
local festival = require("./lib/festival")
local playFrom = require("./from")
local stages: { string } = require("@stages")

local GAME = { title = "The Night Festival", continues = 3 }

local first = param("stage", 1, { min = 1, max = #stages, whole = true })
festival.setup(GAME.title, first, GAME.continues)
playFrom { stage = first }
