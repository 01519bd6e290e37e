"""The project's stages: new maps, their order in the campaign, and the credits."""
