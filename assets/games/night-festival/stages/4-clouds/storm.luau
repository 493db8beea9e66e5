--!strict
-- The waves inside the storm. Each returns once its last enemy is in. `side` is 1 or -1.
local festival = require("@pack/lib/festival")

local storm = {}

-- Swifts swoop across in file, and each lets go a snaking string.
function storm.swifts(side: number)
	for index = 1, 8 do
		local x, drops: Drops = 192 - side * (170 - 9 * index), if index == 1 then { power = 2 } else { point = 1 }
		local swift = enemy { x = x, y = -20, health = 8, figure = "storm-swift", color = "blue", drops = drops }
		festival.fly(swift, 90, 3.2, -1.3 * side, 85)
		swift:spawn(function()
			wait(14 + 4 * index)
			fire {
				fan(ranked(1, 2, 2, 3), 34),
				stack(ranked(3, 4, 6, 6), 0.17),
				aim = true,
				speed = ranked(1.4, 2.2),
				shape = "rice",
				color = "pink",
				motion = motion:wave(16 * side, 70),
			}
		end)
		wait(13)
	end
end

-- Rain dolls are let down in a row, and weep strings of rain that hang side by side.
function storm.dolls(side: number)
	for index = 0, 5 do
		local x = 192 + side * (58 * index - 160)
		local options: EnemyOptions =
			{ x = x, y = -25, health = 42, figure = "rain-doll", color = "pink", drops = { point = 2 } }
		enemy(options, function(doll: Enemy)
			doll:move(x, 64 + index % 2 * 34, 40)
			wait(30)
			for drop = 1, ranked(8, 12, 15, 18) do
				fire {
					fan(ranked(1, 2, 2, 3), 16),
					angle = 90 + 12 * sin(24 * drop),
					speed = ranked(1.4, 1.9),
					shape = "crystal",
					color = "cyan",
				}
				wait(ranked(16, 11))
			end
			doll:move(x, -30, 60)
		end)
		wait(14)
	end
end

-- A crooked line of sparks from (x, y) to the floor, which hangs harmless before it strikes, and then crumbles.
local function lightning(x: number, y: number)
	local toward, way = math.clamp(angleToPlayer(x, y), 55, 125), 1
	local strike = motion:wait(56):look({ harmless = false, opacity = 1, size = 19 }):wait(24)
	while y < 448 do
		local heading = toward + way * random(20, 48)
		for _ = 1, random(3, 5) do
			x, y = x + 13 * cos(heading), y + 13 * sin(heading)
			fire {
				x = x,
				y = y,
				angle = heading,
				speed = 0,
				shape = "crystal",
				size = 13,
				color = "yellow",
				opacity = 0.55,
				harmless = true,
				motion = strike:scatter(360):accelerate(0.008, ranked(0.4, 1)):expire(ranked(30, 100, 140, 180)),
			}
		end
		way = -way
	end
	wait(56)
	sound("boss-down", { x = x, pitch = -5, volume = 0.35 })
	local flash: SpriteOptions =
		{ figure = "block", x = 192, y = 224, size = 448, color = "violet", opacity = 0.12, layer = "backdrop" }
	sprite(flash):remove(20)
end

-- A thunderhead throws lightning at the ship, and rolls its drums.
function storm.thunderhead(x: number)
	local drops: Drops = { power = 2, point = 8 }
	local options: EnemyOptions =
		{ x = x, y = -40, health = 240, radius = 22, figure = "thunderhead", color = "violet", drops = drops }
	enemy(options, function(cloud: Enemy)
		cloud:move(x, 88, 45)
		wait(45)
		for _ = 1, 3 do
			lightning(x, 100)
			fire { ring(ranked(12, 36)), aim = true, speed = 1.5, shape = "ring", color = "magenta" }
			wait(36)
		end
		cloud:move(x, -50, 70)
	end)
end

-- The wind's bag blows the ship and the rain one way and then the other. Returns when the air is still again.
function storm.gale()
	local drops: Drops = { power = 4, point = 20 }
	local bag = enemy { y = -50, health = 900, radius = 28, figure = "wind-bag", color = "teal", drops = drops }
	local wind = 0
	local rain = every(ranked(26, 19, 16, 13), function(round: number)
		-- Lanes wander through the curtain.
		for x = -64, 448, 32 do
			if (x + 50 * sin(round * 14)) % ranked(128, 160, 192, 192) > 50 then
				fire { x = x, y = -8, speed = 1.5, shape = "crystal", color = "cyan", margin = 90, tag = "rain" }
			end
		end
	end)
	local air = every(2, function()
		rules { windX = wind }
		bullets({ tag = "rain" }):apply(motion:face(90 - 26 * wind))
		local y, gusting = random(0, 448), math.abs(wind)
		local streak = sprite { figure = "block", x = random(0, 384) - 120 * wind, y = y, width = 70, height = 1 }
		streak:set { opacity = 0.25 * gusting, layer = "backdrop" }
		streak:set({ x = 192 + 330 * wind, y = y + 30 }, 30, "linear")
		streak:remove(30)
	end)
	festival.hint("Lean into the wind.")
	for _, side in { 1, -1, 1, 0 } do
		if bag:alive() then
			bag:move(192 - 110 * side, if side == 0 then -60 else 84, 70)
			bag:spawn(function()
				wait(70)
				for puff = 1, 4 do
					local angle = 90 - side * (62 - 12 * puff)
					fire { fan(ranked(2, 7), 12), angle = angle, speed = 2.2, size = 20, color = "orange" }
					wait(24)
				end
			end)
		end
		local from = wind
		view({ angle = 2 * side, zoom = 1 + 0.04 * math.abs(side) }, 90)
		sound("bomb", { pitch = -9, volume = 0.35 })
		for step = 1, 90 do
			wind = from + (side - from) * step / 90
			wait(1)
		end
		wait(130 * math.abs(side))
	end
	rain:stop()
	air:stop()
	rules { windX = 0 }
end

return storm
