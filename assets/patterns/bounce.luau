--!strict
-- Bullets that bounce off the walls and off a moving paddle.
setup { title = "Bounce" }

local bounces = param("bounces", 3, { min = 0, max = 20, whole = true })

local bar = paddle { x = 192, y = 300, length = 110 }
every(1, function()
	bar:place(192 + 110 * sin(frame()), 300)
end)

wait(1)
every(40, function(round: number)
	fire {
		fan(5, 28),
		stack(4, 0.1),
		angle = 90 + 20 * sin(round * 70),
		speed = 2.2,
		shape = "arrow",
		color = hsv(round * 50),
		motion = motion:bounce(bounces, { "left", "right", "top", "paddles" }),
	}
end)
