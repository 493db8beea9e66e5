--!strict
-- The grove's enemies, one wave for each kind of laser. Each returns once its last enemy is in. `side` is 1 or -1.
local festival = require("@pack/lib/festival")

local waves = {}

-- Moths swoop across and throw straight spears.
function waves.spears(side: number)
	for index = 1, 10 do
		local drops: Drops = if index % 5 == 0 then { power = 1 } else { point = 1 }
		local moth = enemy { x = 192 - 205 * side, y = 20, health = 8, figure = "moth", color = "lime", drops = drops }
		festival.fly(moth, 90 - 48 * side, 2.7, -0.55 * side)
		moth:spawn(function()
			wait(20 + 6 * index)
			laser {
				fan(ranked(1, 3, 3, 5), 26),
				aim = true,
				speed = ranked(2.8, 4.4),
				width = 10,
				length = 90,
				color = "lime",
			}
			fire { ring(ranked(4, 8, 13, 16)), angle = index * 17, speed = 1.5, shape = "rice", color = "gold" }
		end)
		wait(17)
	end
end

-- A row of wisps lets down a fence of beams. They shoot into the lanes while it stands.
function waves.fence(side: number)
	local posts = math.round(ranked(5, 7, 8, 9))
	for post = 1, posts do
		local x = 192 + side * (384 * (post - 0.3) / posts - 192)
		enemy(
			{ x = x, y = -20, health = 20, figure = "wisp", color = "green", drops = { point = 2 } },
			function(wisp: Enemy)
				wisp:move(x, 48, 35)
				wait(45)
				beam { warn = 55, hold = 90, color = "green" }
				wait(55)
				for _ = 1, ranked(1, 2, 3, 4) do
					fire {
						fan(ranked(1, 3), 30),
						aim = true,
						speed = ranked(1.7, 2.4),
						shape = "kunai",
						color = "yellow",
					}
					wait(90 / ranked(1, 2, 3, 4))
				end
				wisp:move(x, -40, 50)
			end
		)
		wait(12)
	end
	wait(150)
end

-- A kite keeps watch from one side, and its beam sweeps in as far as the middle of the field.
function waves.watch(side: number)
	local x = 192 + 120 * side
	local drops: Drops = { power = 2, point = 8 }
	enemy(
		{ x = x, y = -25, health = 170, radius = 20, figure = "kite", color = "blue", drops = drops },
		function(kite: Enemy)
			kite:move(x, 90, 45)
			wait(45)
			beam { angle = 90 - 20 * side, width = 22, warn = 60, hold = 110, sweep = 0.32 * side, color = "cyan" }
			for _ = 1, 5 do
				fire {
					rose(6, ranked(18, 36, 48, 60), 0.3),
					aim = true,
					speed = ranked(1.6, 2.3),
					shape = "crystal",
					color = "violet",
				}
				wait(40)
			end
			kite:move(x, -40, 70)
		end
	)
end

-- Pinwheels unwind tendrils, which curl and then go straight.
function waves.tendrils(side: number)
	for place = -1.5, 1.5 do
		local x = 192 + 84 * place * side
		enemy({ x = x, y = -20, health = 40, color = "magenta", drops = { point = 3 } }, function(pinwheel: Enemy)
			pinwheel:move(x, 130 - 25 * math.abs(place), 40)
			wait(38)
			for _, way in { side, -side } do
				local curl = motion:turn(4.5 * way, 36)
				laser {
					ring(ranked(4, 7, 9, 12)),
					aim = true,
					speed = ranked(2.3, 3.1),
					width = 11,
					length = 100,
					color = "pink",
					motion = curl,
				}
				wait(60)
			end
			festival.fly(pinwheel, -90, 1.6)
		end)
		wait(45)
	end
end

return waves
