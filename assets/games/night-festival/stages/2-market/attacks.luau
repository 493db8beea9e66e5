--!strict
-- The plain attacks between the market's cards.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local attacks = {}

-- Drops flung from the rim of a twirled parasol, one way and then the other.
attacks.twirl = festival.attack {
	boss = cast.janome,
	health = 400,
	seconds = 18,
	attack = function()
		every(ranked(50, 32, 25, 20), function(round: number)
			local way = if round % 2 == 0 then 1 else -1
			fire {
				ring(ranked(12, 18, 22, 26)),
				stack(3, 0.22),
				aim = true,
				speed = ranked(1.8, 2.5),
				shape = "crystal",
				color = if way == 1 then "violet" else "pink",
				motion = motion:wait(16):rotate(70 * way),
			}
		end)
		every(120, function()
			fire { aim = true, speed = 2, shape = "heart", color = "red" }
		end)
	end,
}

-- Two heavy beats from either drumhead, and a roll that rebounds from the walls.
attacks.drumRoll = festival.attack {
	boss = cast.dondoko,
	health = 500,
	seconds = 22,
	attack = function()
		local rebound = motion:bounce(1, { "left", "right" })
		every(ranked(60, 25), function()
			for _, x in { 152, 232 } do
				local boom = motion:ease(ranked(1.4, 2.2), 25)
				fire { ring(ranked(14, 24, 32, 40)), x = x, aim = true, speed = 4.5, color = "red", motion = boom }
				wait(22)
			end
			for tap = 1, ranked(4, 7, 10, 13) do
				fire { fan(2, 150 - 7 * tap), speed = 2.6, shape = "arrow", color = "gold", motion = rebound }
				wait(4)
			end
		end)
	end,
}

-- Hoops that are tossed out, hang, and then fly whole at the player.
attacks.ringToss = festival.attack {
	boss = cast.dondoko,
	health = 500,
	seconds = 22,
	attack = function()
		every(ranked(55, 36, 28, 22), function(round: number)
			local x, y = 192 + 130 * sin(round * 100), 90 + 35 * cos(round * 200)
			local toss = motion:brake(24):wait(12):face(angleToPlayer(x, y)):accelerate(0.06, ranked(2, 3.2))
			fire { ring(14), x = x, y = y, speed = 2.3, shape = "ring", size = 14, color = "teal", motion = toss }
		end)
		every(ranked(90, 60, 45, 36), function()
			fire { ring(ranked(14, 36)), angle = random(0, 360), speed = 1.4, shape = "star", color = "yellow" }
		end)
	end,
}

return attacks
