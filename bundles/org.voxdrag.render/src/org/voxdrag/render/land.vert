#version 330 core
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in float own; // the face's colour as 0xRRGGBB; below zero where it has none
layout(location = 3) in mat4x3 model; // this and the next two are the instance's
layout(location = 7) in vec3 plain;
layout(location = 8) in float ownShare;
uniform mat4 camera, sun;
uniform vec3 eye;
uniform float daylight, shading;
out vec3 place, fromSun, shade;
out float steepness;

// Slopes are lit from lower than the shadow falls, or gentle ones would not show.
const vec3 LIGHT = vec3(0.55, 0.45, 0.7);

void main() {
    place = model * vec4(position, 1);
    vec3 n = normalize(mat3(model) * normal + 1e-9);
    // Meshes are wound either way. A floor faces up, and a wall faces the viewer.
    n *= sign((abs(n.z) > 0.2 ? n.z : dot(n, eye - place)) + 1e-9);
    vec3 given = vec3(ivec3(own) >> ivec3(16, 8, 0) & 255) / 255;
    // Black is lifted a little, or no shadow would show on it.
    vec3 colour = own < 0 ? plain : mix(plain, daylight * (0.16 + 0.8 * given), ownShare);
    shade = shading > 0 ? given : colour * clamp(0.4 + 0.6 * dot(n, LIGHT) / LIGHT.z, 0.5 + 0.1 * dot(n, LIGHT), 1.15);
    steepness = length(n.xy);
    fromSun = 0.5 + 0.5 * (sun * vec4(place, 1)).xyz;
    gl_Position = camera * vec4(place, 1);
}
