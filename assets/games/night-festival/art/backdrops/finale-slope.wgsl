// Looking down on the mountain's terraces, as the fuse winds up them between racks of mortars.
fn backdrop(p: vec2f) -> vec3f {
    let pixel = scene.pixel;
    // The top of the view is further off.
    let far = 1.0 / (0.62 + 0.5 * p.y);
    let ground = vec2f(p.x * far, 2.0 * far + fract(scene.time / 400.0) * 64.0);
    let height = ground.y * 4.0 + 0.45 * wave(ground.x * 0.9 + ground.y * 0.25) + 0.08 * wave(ground.x * 3.7 + ground.y);
    let ledge = fract(height);
    let kind = hash(vec2f(floor(height) % 256.0, 3.0));
    var colour = mix(vec3f(0.03, 0.034, 0.085), vec3f(0.06, 0.036, 0.095), kind.x) * (0.35 + 0.75 * ledge);
    colour += vec3f(0.05, 0.04, 0.05) * inside(0.97 - ledge, pixel * 12.0);

    let rack = ground.x * 22.0;
    let tube = vec2f(fract(rack) - 0.5, ledge - 0.3);
    let racked = step(0.5, kind.y) * step(0.0, wave(floor(rack) / 13.0 + kind.x));
    let barrel = inside(abs(tube.x) - 0.3, pixel * 30.0) * inside(abs(tube.y - 0.17) - 0.19, pixel * 12.0);
    let hoops = 0.8 + 0.2 * step(-0.7, wave(tube.y * 7.0));
    colour = mix(colour, vec3f(0.065, 0.07, 0.105) * (0.9 - 1.4 * tube.x) * hoops, barrel * racked);

    let aside = abs(ground.x - 0.26 * wave(ground.y * 0.5) - 0.04 * wave(ground.y * 1.75));
    let ember = 0.75 + 0.25 * wave(ground.y * 3.0 - scene.time * 0.6);
    colour += vec3f(0.13, 0.035, 0.02) * ember * (0.55 / (1.0 + aside * aside * 260.0) + inside(aside - 0.002, pixel * 3.0));

    let drift = p.y * 1.1 - scene.time * 0.22;
    let smoke = wave(drift + 0.2 * wave(p.x * 1.3 + drift * 0.5)) + 0.6 * wave(p.x * 0.8 + drift * 0.3);
    colour = mix(colour, vec3f(0.07, 0.055, 0.115), 0.45 * smoothstep(0.2, 1.5, smoke) + 0.6 * saturate(0.6 - p.y * 2.0));
    return exposed(colour);
}
