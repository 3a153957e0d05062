"""The lab on screen: setting up an experiment, watching it run, and luck or judgement."""
