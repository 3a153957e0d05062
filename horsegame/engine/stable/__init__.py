"""Running the yard: horses, sports, breeding and dealing."""
