--!strict
-- A veil of lasers falls on the place where you stood: lure it to one side, then cross through the sun shower.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local SPEED, THREAD_GAP = 3.6, 12

-- Every thread curves out on a circle of one radius until it faces `toward`, so they all fall side by side.
local function veil(toward: number, halfWidth: number)
	local radius = halfWidth / 2
	laser { angle = toward, speed = SPEED, width = 12, length = 230, color = "red" }
	for across = THREAD_GAP, halfWidth, THREAD_GAP do
		local turn = math.deg(math.acos(1 - across / radius))
		local frames = math.round(math.rad(turn) * radius / SPEED)
		for _, side in { -1, 1 } do
			laser {
				angle = toward + side * turn,
				speed = SPEED,
				width = 12,
				length = 230,
				color = hsv(350 - 35 * across / halfWidth, 0.8 - 0.5 * across / halfWidth),
				motion = motion:turn(-side * turn / frames, frames),
			}
		end
	end
end

local function attack(_: Enemy)
	every(ranked(44, 12, 7, 5), function(round: number)
		for _, side in { -1, 1 } do
			local x = 192 + side * ((round * 73.3) % 192)
			fire {
				x = x,
				y = -8,
				angle = 90 + random(-7, 7),
				speed = random(1.2, 1.9),
				shape = "crystal",
				size = 16,
				color = "cyan",
			}
		end
	end)
	wait(40)
	every(ranked(280, 125, 98, 80), function()
		-- A harmless line marks the middle of the veil well before it falls.
		local toward = angleToPlayer()
		beam { angle = toward, width = 12, warn = 70, hold = 10, color = "red" }
		wait(25)
		veil(toward, ranked(36, 48, 60, 72))
		wait(40)
		fire { ring(ranked(5, 13, 20, 28)), aim = true, speed = 1.5, shape = "flame", size = 22, color = "gold" }
	end)
end

return festival.card {
	title = "Fox's Wedding: Veil in a Sun Shower",
	boss = cast.sasame,
	health = 1200,
	seconds = 50,
	attack = attack,
}
