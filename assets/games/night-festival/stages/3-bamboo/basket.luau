--!strict
-- Three sets of canes weave a basket over you: hop to the middle of a six-sided eye before it lights.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local COLORS = { "#ff8a1e", "#ff5a3c", "#e8a020" }
local REACH, HOLD = 600, 36

-- The parallel canes that cross the field, half a gap to either side of (x, y) and so on outward.
local function canes(x: number, y: number, angle: number, gap: number, warn: number, color: string)
	local fromMiddle = (192 - x) * -sin(angle) + (224 - y) * cos(angle)
	for across = (gap / 2 - fromMiddle) % gap - gap * math.ceil(290 / gap), 290, gap do
		local cane = beam {
			x = 192 - across * sin(angle) - REACH / 2 * cos(angle),
			y = 224 + across * cos(angle) - REACH / 2 * sin(angle),
			angle = angle,
			length = REACH,
			width = 9,
			warn = warn,
			hold = HOLD,
			color = color,
		}
		-- So many canes at full strength would drown the flames, but their warnings need all of it.
		spawn(function()
			wait(warn - 8)
			cane:apply(motion:look { opacity = 0.68 })
		end)
	end
end

local function attack(_: Enemy)
	local gap, warn = ranked(150, 92, 72, 60), ranked(100, 64, 54, 44)
	every(ranked(110, 34, 18, 12), function(round: number)
		-- The nearest eye is centred half a gap away, which lays a cane across the player.
		local x, y = player()
		local tilt = round * 17
		x, y = x + gap / 2 * cos(tilt + 90), y + gap / 2 * sin(tilt + 90)
		for index, color in COLORS do
			canes(x, y, tilt + 60 * (index - 1), gap, warn, color)
		end
		wait(warn + HOLD)
	end)
	every(ranked(90, 40, 27, 21), function()
		fire {
			ring(ranked(10, 25, 37, 44)),
			angle = random(0, 360),
			speed = ranked(1.15, 1.6),
			shape = "flame",
			size = 21,
			color = "cyan",
		}
	end)
end

return festival.card {
	title = "Weaver's Sign: Six-Eyed Basket",
	boss = cast.sasame,
	health = 1100,
	seconds = 40,
	attack = attack,
}
