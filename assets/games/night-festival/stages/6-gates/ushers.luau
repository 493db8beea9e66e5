--!strict
-- Lamp bearers file across, shining down and up by turns: duck under one beam, and climb over the next.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local WARNING = 45

-- A bearer lights its lamp at the left edge, and carries a beam from `y` to `tip` across the field.
local function bearer(y: number, tip: number, pace: number)
	local isHigh = y < tip
	local color = if isHigh then "gold" else "cyan"
	local lamp =
		enemy { x = 2, y = y, radius = 11, figure = "wisp", color = color, shootable = false, touchable = false }
	lamp:spawn(function()
		local angle, length = if isHigh then 90 else -90, math.abs(tip - y)
		local ray =
			beam { angle = angle, length = length, warn = WARNING, hold = 390 / pace, width = 11, color = color }
		wait(WARNING + 2)
		-- A follower has no velocity for the pilot to read, so the beam keeps pace by itself.
		ray:apply(motion:gravity(pace, 0, pace))
		festival.fly(lamp, 0, pace)
	end)
end

local function attack(_: Enemy)
	local pace = ranked(0.85, 0.95, 1.05, 1.15)
	every(ranked(105, 92, 82, 74), function(round: number)
		local level, room = 372 + 30 * sin(round * 50), ranked(6, 0, -4, -8)
		if round % 2 == 1 then
			bearer(44, level - room, pace)
		else
			bearer(444, level + room, pace)
		end
	end)
	every(ranked(50, 37, 29, 23), function(round: number)
		fire {
			ring(ranked(22, 29, 35, 42)),
			angle = round * 47,
			speed = ranked(1.5, 2.2),
			shape = "flame",
			size = 20,
			color = "magenta",
			motion = motion:wave(14, 110),
		}
	end)
end

return festival.card {
	title = "Usher's Sign: Mind Your Head, Mind the Step",
	boss = cast.akari,
	health = 1100,
	seconds = 45,
	attack = attack,
}
