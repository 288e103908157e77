// The helpers of the repairs that td/TargetFaults.td lists.

#ifndef BURNISH_COMBINERS_TARGETFAULTS_H
#define BURNISH_COMBINERS_TARGETFAULTS_H

#endif
