--!strict
-- Notched rings spin as they spread, and click into line: see where the first stops, and take that keyway.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local COLORS = { "gold", "orange", "pink", "violet" }
local NOTCHES, PINS, SPEED = 7, 26, 1.3
local SECTOR = 360 / NOTCHES

-- One ring, which turns until its notches stand at `keyway`. `depth` counts inward from the first.
local function tumbler(keyway: number, depth: number, way: number)
	local frames = 85 + 14 * depth
	local rate = way * (0.9 + 0.25 * depth)
	local solid = SECTOR - ranked(17, 11.5, 9.8, 8.4)
	fire {
		ring(NOTCHES),
		fan(PINS, solid / (PINS - 1)),
		angle = keyway + SECTOR / 2 - rate * frames,
		offset = 66 - 13 * depth,
		speed = SPEED,
		shape = "talisman",
		size = 13,
		color = "#b4c0f0",
		margin = 110,
		motion = motion:orbit(rate):wait(frames):orbit(0):look { color = COLORS[depth] },
	}
	wait(frames)
	sound("countdown", { pitch = 2 * depth })
end

local function attack(_: Enemy)
	every(ranked(165, 150, 138, 126), function(round: number)
		local keyway = angleToPlayer() + random(8, 18) * (-1) ^ round
		for depth = 1, ranked(3, 3, 4, 4) do
			spawn(tumbler, keyway, depth, (-1) ^ (round + depth))
		end
	end)
	wait(100)
	every(ranked(80, 60, 50, 42), function()
		fire { ring(ranked(10, 18, 25, 32)), angle = random(0, 360), speed = 1.9, size = 13, color = "cyan" }
	end)
end

return festival.card {
	title = "Lock Sign: The Tumblers Fall into Line",
	boss = cast.kagiya,
	health = 1500,
	seconds = 50,
	attack = attack,
}
