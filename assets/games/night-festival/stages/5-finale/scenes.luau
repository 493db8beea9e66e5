--!strict
-- How the finale's bosses come and go.
local COLORS = { "gold", "pink", "cyan", "orange", "violet" }

local scenes = {}

local function thump(shake: number, pitch: number, frames: number)
	sound("firework", { pitch = pitch })
	view { shake = shake }
	view({ shake = 0 }, frames, "out")
end

-- A spark runs up or down the middle of the field, and leaves embers. Returns when it is there.
local function runSpark(fromY: number, toY: number, frames: number)
	local spark = sprite { figure = "sparkle", x = 192, y = fromY, size = 44, color = "gold", glow = 1 }
	spark:set({ y = toY, angle = 720 }, frames, "linear")
	for age = 0, frames - 1, 5 do
		local y = fromY + (toY - fromY) * age / frames
		sprite({ figure = "flare", x = 192 + 4 * sin(age * 9), y = y, size = 30, color = "orange" }):remove(40)
		sound("fuse-step", { pitch = 18 * age / frames - 10, volume = 0.5 })
		wait(5)
	end
	spark:remove(8)
end

-- Stills the sky, the music and the ship's guns. The talk that follows arms the ship again.
local function hush()
	scenery { backdrop = "finale-quiet", music = false }
	rules { canShoot = false, canBomb = false }
end

-- A match is struck across the sky, at the second try, and she steps out of its flame.
function scenes.strikeMatch(sasame: Enemy)
	local match = sprite { figure = "matchstick", x = -70, y = 150, size = 130, angle = -30 }
	for _, reach in { 110, 192 } do
		match:set({ x = -10, y = 165 }, 18)
		wait(22)
		sound("graze", { pitch = -8 })
		match:set({ x = reach - 43, y = 137 }, 10, "out")
		wait(10)
		firework { x = reach, y = 112, color = "orange", radius = reach / 5 }
		wait(10)
	end
	match:set { figure = "lit-match" }
	sound("fuse-light")
	wait(30)
	firework { x = 192, y = 112, color = "red", radius = 120 }
	thump(3, -3, 20)
	sasame:move(192, 112)
	match:set({ y = 260, angle = 200 }, 45, "in")
	match:remove(45)
	wait(45)
end

-- She drops the match among her own tails, and goes up like a rocket.
function scenes.catchFire(sasame: Enemy)
	for tail = 1, 9 do
		local angle = 29 * tail + 125
		firework { x = 192 + 52 * cos(angle), y = 118 + 52 * sin(angle), color = COLORS[tail % 5 + 1], radius = 32 }
		sound("fuse-step", { pitch = tail })
		sasame:move(192 + 8 * (-1) ^ tail, 112 + 4 * tail, 8)
		wait(9)
	end
	sasame:move(192, -90, 40)
	runSpark(190, -10, 40)
	sasame:remove()
	firework { x = 192, y = 20, color = "red", radius = 170 }
	thump(5, -5, 30)
	wait(30)
end

-- The music stops, the fuse arrives, and the great shell rises out of sight. Tamaya comes down in its place.
function scenes.raiseShell(tamaya: Enemy)
	hush()
	wait(70)
	view({ zoom = 1.12 }, 60)
	runSpark(200, 450, 60)
	sound("bomb", { pitch = -12 })
	local shell = sprite { figure = "great-shell", x = 192, y = 760, size = 560, layer = "backdrop" }
	shell:set({ y = 190, size = 330 }, 190, "out")
	view { shake = 5 }
	view({ shake = 0, zoom = 1.06, angle = -2.5 }, 190)
	for step = 1, 12 do
		firework { x = 192 + 160 * (-1) ^ step, y = 450 - 32 * step, color = COLORS[step % 5 + 1], radius = 55 }
		wait(16)
	end
	shell:set({ y = -110, size = 150 }, 80, "in")
	view({ zoom = 1, angle = 0 }, 110)
	wait(70)
	scenery { backdrop = "finale" }
	tamaya:move(192, 112, 80)
	wait(80)
	shell:remove()
	thump(4, -9, 30)
	for ray = 1, 8 do
		firework { x = 192 + 110 * cos(45 * ray), y = 112 + 90 * sin(45 * ray), color = "gold", radius = 60 }
	end
	wait(50)
end

-- The shell sinks back into view and takes him in. It opens at last, and then there is quiet.
function scenes.openShell(tamaya: Enemy)
	hush()
	local shell = sprite { figure = "great-shell", x = 192, y = -200, size = 300 }
	shell:set({ y = 170, size = 230 }, 110, "out")
	tamaya:move(192, 170, 100)
	view({ zoom = 1.15, shake = 1.5 }, 150)
	wait(100)
	tamaya:remove()
	runSpark(450, 260, 50)
	-- A breath before it opens.
	shell:set({ size = 0, angle = 40 }, 24, "in")
	view { shake = 0 }
	wait(50)
	shell:remove()

	local bloom = sprite { figure = "great-bloom", x = 192, y = 170, size = 460 }
	local shock = sprite { figure = "wave", x = 192, y = 170, size = 0, color = "gold", glow = 1 }
	shock:set({ size = 800 }, 60, "out")
	shock:remove(60)
	sound("boss-down", { pitch = -7 })
	view({ zoom = 1 }, 40, "out")
	thump(8, -12, 90)
	wait(40)
	for index = 1, 20 do
		local angle, reach = 137.5 * index, 70 + 6 * index
		firework {
			x = 192 + reach * cos(angle),
			y = 180 + reach * sin(angle),
			color = COLORS[index % 5 + 1],
			radius = 45,
		}
		wait(5)
	end
	bloom:remove(170)
	wait(250)
end

return scenes
