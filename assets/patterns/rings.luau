--!strict
-- The smallest complete game: dodge nine rings.
setup {
	title = "Rings",
	width = 400,
	height = 500,
	player = { x = 200, y = 400, size = 15, speed = 4, hitbox = 0.8 * 15 / 2 },
	onHit = "restart",
	armed = false,
	bombs = 0,
}

for _ = 1, 9 do
	wait(20)
	fire { ring(40), x = 200, y = 100, angle = random(0, 360), speed = 3, size = 10, hitbox = 0.8 * 10 / 2, warmup = 0 }
end
