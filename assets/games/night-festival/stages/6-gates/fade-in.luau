--!strict
-- Fades a sprite in behind the play.
return function(options: SpriteOptions): Sprite
	local opacity = options.opacity or 1
	options.layer, options.opacity = "backdrop", 0
	local shown = sprite(options)
	shown:set({ opacity = opacity }, 50)
	return shown
end
