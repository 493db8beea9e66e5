--!strict
-- Great goldfish turn at the sides of their tank: go round each one whole, and watch for its rebound.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

-- Half a fish, nose first, as { forward, sideways }. The other half is its mirror image.
local BODY = { { 33, 0 }, { 28, 8 }, { 19, 13 }, { 9, 15 }, { -1, 13 }, { -10, 8 }, { -17, 0 } }
local FINS = { { 2, 24 }, { -24, 5 }, { -31, 11 }, { -39, 17 }, { -38, 7 }, { -33, 0 } }
local EYES = { { 19, 5 } }
local SCALE, FORMING = ranked(1.1, 1.4, 1.4, 1.4), 36

local function draw(points: { { number } }, heading: number, pause: number, look: LookOptions)
	local swim = motion
		:brake(FORMING)
		:face(heading)
		:wait(pause)
		:bounce(ranked(1, 2, 2, 2), { "left", "right", "top" })
		:ease(ranked(1.4, 1.75, 2.1, 2.4), 30)
	for _, point in points do
		local forward, sideways = point[1] * SCALE + 70, point[2] * SCALE
		fire {
			fan(if sideways == 0 then 1 else 2, 2 * atan2(sideways, forward)),
			angle = heading,
			speed = 2 * math.sqrt(forward * forward + sideways * sideways) / FORMING,
			shape = look.shape,
			size = look.size,
			color = look.color,
			margin = 90,
			motion = swim,
		}
	end
end

local function attack(dondoko: Enemy)
	every(ranked(280, 105, 145, 95), function(round: number)
		local shoal, toward = math.round(ranked(1, 3, 5, 5)), angleToPlayer()
		for fish = 0, shoal - 1 do
			local heading = toward + 360 * fish / shoal
			-- One that swam level would never leave.
			if math.abs(sin(heading)) < 0.45 then
				heading = atan2(0.45 * math.sign(sin(heading) + 1e-6), cos(heading))
			end
			-- They set off one by one, or their rebounds would arrive abreast as a wall.
			local pause = 10 + fish * 90 / shoal
			draw(BODY, heading, pause, { shape = "orb", size = 16, color = if round % 2 == 0 then "orange" else "red" })
			draw(FINS, heading, pause, { shape = "petal", size = 20, color = "gold" })
			draw(EYES, heading, pause, { shape = "pellet", size = 8, color = "white" })
		end
		if round % 2 == 0 then
			dondoko:move(random(140, 244), random(110, 135), 80)
		end
	end)
	wait(60)
	every(ranked(320, 105, 75, 55), function()
		local bubbling = motion:wave(22, 90)
		fire {
			ring(ranked(5, 13, 20, 28)),
			aim = true,
			speed = 1.2,
			shape = "ring",
			size = 13,
			color = "cyan",
			motion = bubbling,
		}
	end)
end

return festival.card {
	title = "First Stall: Goldfish Scoop",
	boss = cast.dondoko,
	health = 1000,
	seconds = 40,
	attack = attack,
}
