"""How strong a bot is: duels, the exam after a training, and the published figures. It needs no Django."""
